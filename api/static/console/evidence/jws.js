// Making and checking compact Ed25519 signatures with Web Crypto. docs/evidence.md says what each holds.

export const ED25519 = { name: "Ed25519" };

export const utf8 = (text) => new TextEncoder().encode(text);
const encoded = (bytes) => btoa(String.fromCharCode(...new Uint8Array(bytes))).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
const decoded = (text) => Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));
const partOf = (jws, index) => JSON.parse(new TextDecoder().decode(decoded(jws.split(".")[index])));

export const jwkOf = (x) => ({ crv: "Ed25519", kty: "OKP", x });
/** A key's thumbprint (RFC 7638). */
export const keyId = async (x) => encoded(await crypto.subtle.digest("SHA-256", utf8(JSON.stringify(jwkOf(x)))));

/** Old browsers lack the algorithm, and all withhold it from a page that is not on HTTPS or localhost. */
export async function canSign() {
  return Boolean(await crypto.subtle?.generateKey(ED25519, false, ["sign"]).catch(() => null));
}

export async function sign(kind, claims, privateKey) {
  const signed = [{ alg: "EdDSA", typ: kind }, claims].map((part) => encoded(utf8(JSON.stringify(part)))).join(".");
  return `${signed}.${encoded(await crypto.subtle.sign(ED25519, privateKey, utf8(signed)))}`;
}

/** `{claims, x}` if the key `x` made it, or else null. A server's signature carries its own key. */
export async function opened(jws, kind, givenX = undefined) {
  try {
    const [header, end] = [partOf(jws, 0), jws.lastIndexOf(".")];
    const x = givenX === undefined ? header.jwk.x : givenX;
    const key = await crypto.subtle.importKey("jwk", jwkOf(x), ED25519, false, ["verify"]);
    const holds = await crypto.subtle.verify(ED25519, key, decoded(jws.slice(end + 1)), utf8(jws.slice(0, end)));
    return holds && header.typ === kind ? { claims: { ...partOf(jws, 1) }, x } : null;
  } catch {
    return null;
  }
}

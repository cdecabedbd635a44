// A real OpenID provider on a free port of loopback. It prints its issuer.
// Each line of input is a JWK Set to publish from then on, of which the first key signs. It answers "ready".
// Every client in CLIENTS may ask for a token by client credentials, and is the token's subject.
import { once } from "node:events";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import Provider from "oidc-provider";

const CLIENTS = Array.from({ length: 50 }, (_, number) => `user-${number}`);

let handle = (_, response) => response.writeHead(503).end();
const server = createServer((request, response) => handle(request, response)).listen(0, "127.0.0.1");
await once(server, "listening");
const issuer = `http://127.0.0.1:${server.address().port}`;
console.log(issuer);

function providerWith(jwks) {
  const { alg } = jwks.keys[0];
  return new Provider(issuer, {
    jwks,
    cookies: { keys: ["unused"] },
    clientDefaults: { grant_types: ["client_credentials"], response_types: [], id_token_signed_response_alg: alg },
    clients: CLIENTS.map((id) => ({ client_id: id, client_secret: "secret" })),
    ttl: { ClientCredentials: (context) => Number(context.get("x-seconds")) },
    extraTokenClaims: (context) => JSON.parse(context.get("x-claims")),
    features: {
      devInteractions: { enabled: false },
      clientCredentials: { enabled: true },
      resourceIndicators: {
        enabled: true,
        getResourceServerInfo: (_, audience) => ({ audience, scope: "", accessTokenFormat: "jwt", jwt: { sign: { alg } } }),
      },
    },
  });
}

for await (const line of createInterface({ input: process.stdin })) {
  handle = providerWith(JSON.parse(line)).callback();
  console.log("ready");
}
process.exit();

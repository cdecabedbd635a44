// Prints what a stock JOSE library makes of each signature, given only the server's address.

import { compactVerify, createRemoteJWKSet } from "jose";

const [server, ...signatures] = process.argv.slice(2);
const keys = createRemoteJWKSet(new URL("/.well-known/jwks.json", server));
const claimsOf = ({ payload }) => JSON.parse(new TextDecoder().decode(payload));

console.log(JSON.stringify(await Promise.all(signatures.map((each) => compactVerify(each, keys).then(claimsOf, (error) => error.code)))));

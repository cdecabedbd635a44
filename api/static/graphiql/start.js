// Starts GraphiQL: queries and mutations over HTTP, subscriptions over the websocket.
"use strict";

const WELCOME = `# Ludolog. Register to get a token, then put it under Headers, below:
#
#   {"Authorization": "Bearer TOKEN"}
#
# Subscriptions use it too. With no token you are a spectator.

query Games {
  games { id name minSeats maxSeats decks { name } }
}

mutation Register {
  register(name: "alice") {
    ... on Registered { token }
    ... on Refused { code message }
  }
}

subscription Lobby {
  lobby { id status game { name } }
}
`;

const language = new URLSearchParams(location.search).get("language");
const ENDPOINT = language ? `/graphql?${new URLSearchParams({ language })}` : "/graphql";

// A browser cannot set a websocket's headers, so the token travels in connection_init.
function connectionParams(headers) {
  const authorization = new Headers(headers).get("Authorization");
  return authorization ? { token: authorization.replace(/^Bearer\s+/i, "") } : {};
}

// Made anew for each operation, so that a subscription follows an edit of the token.
function fetcher(operation, options) {
  const wsClient = graphqlWs.createClient({
    url: `${location.origin.replace(/^http/, "ws")}${ENDPOINT}`,
    connectionParams: connectionParams(options?.headers),
    retryAttempts: 0,
  });
  const send = GraphiQL.createFetcher({ url: ENDPOINT, wsClient, enableIncrementalDelivery: false });
  return send(operation, options);
}

ReactDOM.createRoot(document.getElementById("graphiql")).render(
  React.createElement(GraphiQL, { fetcher, defaultQuery: WELCOME, defaultEditorToolsVisibility: "headers" }),
);

// Apollo Client, with requests that are safe to repeat and a feed that resumes.

import { randomUUID } from "node:crypto";
import { ReadableStream } from "node:stream/web";
import { ApolloClient, ApolloLink, HttpLink, InMemoryCache } from "@apollo/client";
import type { FetchPolicy, OperationVariables, TypedDocumentNode } from "@apollo/client";
import { GraphQLWsLink } from "@apollo/client/link/subscriptions";
import { type Client, createClient } from "graphql-ws";
import type { Observable, Subscription } from "rxjs";
import WebSocket from "ws";
import { type Code, Failure, retrying, waitToRetry } from "./failure.js";
import { FeedDocument, type FeedEntryFragment, type RefusalFragment } from "./generated/graphql.js";

// Node.js 20 has no global WebSocket, and `GraphQLWsLink` reads it whatever `webSocketImpl` is.
Object.assign(globalThis, { WebSocket });

/** Codes with which a feed says that the server has lost entries that it sent, as in a fail-over. */
const WENT_BACK: Code[] = ["STALE_VERSION", "INVALID_INPUT"];

/** Requests go over HTTP, and the feed comes over a websocket. */
export class Connection {
  readonly apollo: ApolloClient;
  private readonly socket: Client;

  constructor(url: string, token?: string) {
    const uri = `${url.replace(/\/$/, "")}/graphql`;
    // The library's own retries would subscribe again from the first `after`, so they are off.
    this.socket = createClient({ url: uri.replace(/^http/, "ws"), connectionParams: { token }, retryAttempts: 0 });
    this.apollo = new ApolloClient({
      cache: new InMemoryCache(),
      link: ApolloLink.split(
        ({ operationType }) => operationType === "subscription",
        new GraphQLWsLink(this.socket),
        new HttpLink({ uri, headers: token ? { Authorization: `Bearer ${token}` } : {} }),
      ),
    });
  }

  query<Data, Variables extends OperationVariables>(
    query: TypedDocumentNode<Data, Variables>,
    variables: NoInfer<Variables>,
    fetchPolicy: FetchPolicy = "cache-first",
  ): Promise<Data> {
    return retrying(async () => dataOf(await this.apollo.query({ query, variables, fetchPolicy })));
  }

  /** Throws a refusal. Every try has the same id, so a command whose answer was lost takes effect once. */
  command<Success extends { __typename: string }, Variables extends { command: string }>(
    mutation: TypedDocumentNode<{ result: Success | RefusalFragment }, Variables>,
    given: NoInfer<Omit<Variables, "command">>,
  ): Promise<Success> {
    const variables = { ...given, command: randomUUID() } as Variables;
    return retrying(async () => {
      const { result } = dataOf(await this.apollo.mutate({ mutation, variables }));
      if (isRefusal(result)) throw new Failure(result.message, result.code);
      return result;
    });
  }

  /** Each entry up to the seal, once and in order. If the log goes back, it starts again from the first. */
  async *follow(match: string): AsyncGenerator<FeedEntryFragment> {
    let after = 0;
    for (let retries = 0; ; retries++) {
      try {
        const feed = this.apollo.subscribe({ query: FeedDocument, variables: { match, after } });
        for await (const result of streamOf(feed)) {
          const entry = dataOf(result).matchLog;
          [after, retries] = [entry.version, 0];
          yield entry;
        }
        return;
      } catch (thrown) {
        const failure = Failure.from(thrown);
        if (after && failure.isOneOf(WENT_BACK)) after = 0;
        else await waitToRetry(failure, retries);
      }
    }
  }

  async close(): Promise<void> {
    this.apollo.stop();
    await this.socket.dispose();
  }
}

function isRefusal(result: { __typename: string }): result is RefusalFragment {
  return result.__typename === "Refused";
}

/** A subscription's errors, a lost socket included, arrive as results. */
function dataOf<Data>({ data, error }: { data: Data | undefined; error?: unknown }): Data {
  if (data === undefined) throw error;
  return data;
}

/** Queues an observable's values for a `for await` loop. */
function streamOf<T>(values: Observable<T>): ReadableStream<T> {
  let subscription: Subscription;
  return new ReadableStream({
    start(queue) {
      subscription = values.subscribe({
        next: (value) => queue.enqueue(value),
        error: (error) => queue.error(error),
        complete: () => queue.close(),
      });
    },
    cancel: () => subscription.unsubscribe(),
  });
}

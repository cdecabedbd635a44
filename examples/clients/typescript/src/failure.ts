// What can go wrong, and when to try again.

import { setTimeout } from "node:timers/promises";
import { CombinedGraphQLErrors } from "@apollo/client";
import type { RefusalCode } from "./generated/graphql.js";

export type Code = RefusalCode | "UNAVAILABLE";

/** Codes after which the same request may succeed. */
const PASSING: Code[] = ["RATE_LIMITED", "UNAVAILABLE"];
const MOST_RETRIES = 60; // in a row, a second apart

/** What went wrong, with the server's code if it gave one. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly code?: string,
  ) {
    super(message);
  }

  static from(thrown: unknown): Failure {
    if (thrown instanceof Failure) return thrown;
    const error = CombinedGraphQLErrors.is(thrown) ? thrown.errors[0] : undefined;
    if (!error) return new Failure("The server cannot be reached.", "UNAVAILABLE");
    const code = error.extensions?.code;
    return new Failure(error.message, typeof code === "string" ? code : undefined);
  }

  isOneOf(codes: Code[]): boolean {
    return codes.some((code) => code === this.code);
  }
}

/** Throws `failure` if another try is pointless. */
export async function waitToRetry(failure: Failure, retries: number): Promise<void> {
  if (!failure.isOneOf(PASSING) || retries === MOST_RETRIES) throw failure;
  console.error(`Retrying: ${failure.message}`);
  await setTimeout(1000);
}

export async function retrying<T>(attempt: () => Promise<T>): Promise<T> {
  for (let retries = 0; ; retries++) {
    try {
      return await attempt();
    } catch (thrown) {
      await waitToRetry(Failure.from(thrown), retries);
    }
  }
}

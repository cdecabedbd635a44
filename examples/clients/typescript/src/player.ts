// Decides what one seat does about each entry.

import { randomInt } from "node:crypto";
import type { Connection } from "./connection.js";
import { type Code, Failure } from "./failure.js";
import {
  AcceptResultDocument,
  AgreeToDisputeDocument,
  type FeedEntryFragment,
  PlayDocument,
  RaiseDisputeDocument,
} from "./generated/graphql.js";

/** Codes that mean that the match has moved on. The feed is about to say how. */
const OVERTAKEN: Code[] = ["STALE_VERSION", "WRONG_STATUS", "NOT_YOUR_TURN"];

export class Player {
  /** The version before this seat's last move, while that move stands. */
  private beforeLastMove?: number;

  constructor(
    private readonly server: Connection,
    private readonly match: string,
    private readonly seat: number,
    private wantsDispute: boolean,
  ) {}

  async respond(entry: FeedEntryFragment): Promise<void> {
    const { kind, status, disputeState: dispute } = entry;
    // CREATED comes again if the log goes back.
    if (kind === "REWOUND" || kind === "CREATED") this.beforeLastMove = undefined;
    try {
      if (dispute && this.mustAnswer(dispute)) await this.agree(dispute.disputeId);
      else if (entry.legalMoves.length) await this.takeTurn(entry);
      else if (status === "FINISHED" && kind !== "RESULT_ACCEPTED") await this.acceptResult();
    } catch (thrown) {
      if (!(thrown instanceof Failure && thrown.isOneOf(OVERTAKEN))) throw thrown;
    }
  }

  private mustAnswer({ status, asked, agreed }: NonNullable<FeedEntryFragment["disputeState"]>): boolean {
    return status === "OPEN" && asked.includes(this.seat) && !agreed.includes(this.seat);
  }

  private async takeTurn({ version, legalMoves }: FeedEntryFragment): Promise<void> {
    if (this.wantsDispute && this.beforeLastMove) return this.dispute(this.beforeLastMove);
    const move = legalMoves[randomInt(legalMoves.length)]!.notation; // Your strategy goes here.
    await this.server.command(PlayDocument, { match: this.match, move, version });
    this.beforeLastMove = version;
  }

  private async dispute(rewindTo: number): Promise<void> {
    const reason = "I meant to make another move.";
    await this.server.command(RaiseDisputeDocument, { match: this.match, rewindTo, reason });
    this.wantsDispute = false;
  }

  private async agree(dispute: string): Promise<void> {
    await this.server.command(AgreeToDisputeDocument, { match: this.match, dispute });
  }

  private async acceptResult(): Promise<void> {
    await this.server.command(AcceptResultDocument, { match: this.match });
  }
}

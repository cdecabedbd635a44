// What the console reads from the API, and what it hands to a game's layout. Only `tsc` reads this file.

declare const graphqlWs: typeof import("graphql-ws");

type Json = Record<string, any>;
type Player = { id: string; name: string };
type Phrase = { text: string; seat: number | null; kind: string | null; tag: string | null; square: string | null };
type Seat = { number: number; isBot: boolean; botLevel: string | null; conceded: boolean; accepted: boolean; publicKey: { x: string } | null; name: string | null; player: Player | null; reservedFor: Player | null; absent: boolean };
type Fixture = { tournamentId: string; tournamentName: string | null; round: number; table: number; endsAt: string | null };
type Outcome = { winners: number[]; ranks: number[]; scores: number[]; reason: string };
type Term = { key: string; name: string; text: string; topic?: string | null };
type Kind = { kind: string; name: string; text: string; traits: Json };
type Square = { key: string; name: string; kind: string; x: number; y: number; exits: string[]; traits: Json };
type Piece = { kind: string; tag?: string | null; marks?: Json; figures?: Json | null };
type Zone = { name: string; seat: number | null; size: number; pieces: Piece[] };
type Counter = { name: string; seat: number | null; value: number };
type Fact = { name: string; phrases: Phrase[]; data: Json };
type Change = { zone: string | null; counter: string | null; seat: number | null; value: number; added: Piece[]; removed: Piece[] };

/** A legal move with its label, or a blocked one with its reason. */
type Move = { notation: string; action: string; args: string[]; phrases: Phrase[] };
/** What the viewer is being asked. */
type Decision = { prompt: Phrase[]; moves: Move[]; blocked: Move[]; question?: string | null };

type Dispute = {
  disputeId: string;
  status: string;
  raisedBy: number | null;
  rewindTo: number;
  reason: string;
  chance: string;
  asked: number[];
  agreed: number[];
  objected: number[];
  verdict: string | null;
  note: string | null;
  ruledBy: Player | null;
};

type Entry = {
  version: number;
  kind: string;
  seat: number | null;
  actor: Player | null;
  note: string | null;
  status: string;
  phase: string;
  toAct: number[];
  pending: Json | null;
  deadline: string | null;
  rewoundTo: number | null;
  insteadOf: number | null;
  isAnswer: boolean;
  receipt: string;
  phrases: Phrase[];
  facts: Fact[];
  changes: Change[];
  disputeState: Dispute | null;
  outcome: Outcome | null;
  view: { figures: Json };
};

type View = { version: number; phase: string; toAct: number[]; pending: Json | null; zones: Zone[]; counters: Counter[]; conceded: number[] };

type Game = {
  id: string;
  name: string;
  optionsSchema: Json;
  seatOptionsSchema: Json;
  guide: Term[];
  kinds: Map<string, Kind>;
  terms: Map<string, Term>;
  squares: Map<string, Square>;
};

type Match = {
  id: string;
  version: number;
  status: string;
  label: string | null;
  private: boolean;
  invite: string | null;
  origin: string;
  rated: boolean;
  whyUnrated: string | null;
  fixture: Fixture | null;
  rematchOf: string | null;
  forADraw: number[];
  timeCalled: boolean;
  mySeat: number | null;
  signedReceipt?: string | null;
  rulesVersion: number;
  secondsPerMove: number | null;
  commitment: string;
  options: Json;
  seats: Seat[];
  invited: Player[];
  declined: Player[];
  creator: Player | null;
  arbiter: Player | null;
  scribe: Player | null;
  fork: { matchId: string; version: number } | null;
};

type TournamentTable = {
  number: number;
  matchId: string;
  status: string;
  players: Player[];
  outcome: Pick<Outcome, "winners" | "reason"> | null;
  live: { status: string; deadline: string | null; timeCalled: boolean; seats: Seat[]; outcome: Pick<Outcome, "winners" | "reason"> | null } | null;
};
type Round = { number: number; endsAt: string | null; timeCalled: boolean; byes: Player[]; tables: TournamentTable[] };
type Standing = { place: number; player: Player; points: number; tieBreak: number; played: number; byes: number; participation: string };

type Tournament = {
  id: string;
  name: string;
  status: string;
  game: string;
  format: string;
  seatsPerTable: number;
  plannedRounds: number | null;
  options: Json | null;
  organiser: Player;
  arbiter: Player | null;
  secondsPerMove: number | null;
  secondsPerRound: number | null;
  secondsToSit: number;
  secondsToAnswer: number;
  players: Player[];
  rounds: Round[];
  standings: Standing[];
};

/** All that a match's page knows. */
type Held = { match: Match; game: Game; entries: Entry[]; views: View[]; decision: Decision };

/** Whatever can be opened. `names` says whether a move is about it. */
type Thing = {
  id: string;
  piece?: Piece;
  zone?: string;
  seat?: number | null;
  square?: string;
  term?: string;
  names?: (move: Move) => boolean;
};

/** A picture from ui/icons.js, and a colour from styles/tints.css. */
type Look = { icon: string; tint?: string };
/** A figure on a tile: its key, its value, and the most that it can be. */
type Figure = [key: string, value: number, most?: number];

/** How one game is drawn. Only `Table` is required. */
type Layout = {
  Table: (props: { table: Table }) => unknown;
  /** What lies in the strip of the viewer's own things. By default, their `hand`. */
  Hand?: (props: { table: Table }) => unknown;
  lookOf?: (kind: Kind) => Look;
  /** The marks to show, each with its icon. By default, all. */
  states?: Record<string, string>;
  /** What a word among a piece's figures is called, if no glossary has it. */
  nameOf?: (table: Table, word: string) => string | undefined;
  figuresOf?: (piece: Piece, kind: Kind) => Figure[];
  /** Which of a move's arguments mean this piece in this zone. By default, all. */
  meaning?: (table: Table, zone: string, seat: number | null, piece: Piece) => (move: Move) => boolean;
};

type Choosing = ReturnType<typeof import("./table/choosing.js").useChoosing>;

/** One version of a table, as a layout is given it. */
type Table = {
  game: Game;
  layout: Layout;
  seats: Seat[];
  view: View;
  entry: Entry;
  /** Whether `entry` has just followed the one before, and so may be animated. */
  isStep: boolean;
  /** The seat to draw nearest the viewer, and the others in the order of play. */
  near: number;
  /** Whose own things are shown: a scribe plays for whoever is to act. */
  inHand: number;
  far: number[];
  choosing: Choosing;
  zone: (name: string, seat?: number | null) => Zone;
  counter: (name: string, seat?: number | null) => number;
  kind: (id: string) => Kind;
  /** Where a piece in play is. */
  find: (tag: string) => { piece: Piece; zone: string; seat: number | null } | undefined;
};

// What native/ takes and gives. The engine counts in lines and columns, and the worker turns those into the editor's
// offsets, so the types that hold places are generic in them.

/** A line and a column in code points, both from 1. */
export type Location = [number, number];
export type Severity = "error" | "warning";
/** Such as "e4". */
export type Square = string;

/** As the flags of those names take them. */
export interface Choices {
  enable: string[];
  disable: string[];
  language: string;
  variant: string;
  side: string;
  requireTags: string[];
}

/** How to read a text. The name's extension tells its format. */
export interface Reading {
  name: string;
  /** Of the file, if the user has named one. */
  encoding: string;
  choices: Choices;
}

export type Format = "pgn" | "fen" | "epd" | "md";

/** A setting under which the text would be read as it is meant. */
export interface Rereading {
  setting: "language" | "variant" | "format" | "encoding";
  value: string;
}

export interface Stretch<Place = number> {
  start: Place;
  end: Place;
}

export interface Edit<Place = number> extends Stretch<Place> {
  insert: string;
}

export interface Remedy<Place = number> {
  title: string;
  edits: Edit<Place>[];
}

export interface Finding<Place = number> extends Stretch<Place> {
  rule: string;
  severity: Severity;
  game: number | null;
  /** Goes on from "game 3". */
  context: string;
  message: string;
  notes: string[];
  fen: string | null;
  marked: Square[];
  fix: (Remedy<Place> & { isSafe: boolean }) | null;
  rereading: Rereading | null;
  related: (Stretch<Place> & { message: string })[];
}

/** Why an answer is not whole, or is missing. */
export interface Troubled {
  trouble?: string;
}

/** How a file was saved. */
export interface Decoding extends Troubled {
  hasByteOrderMark: boolean;
  isUtf8: boolean;
  /** What it was converted from. Without one, the bytes that are no UTF-8 were read as Windows-1252. */
  encoding: string;
  /** Whether that encoding gives its bytes again. */
  isReversible: boolean;
}

/** What an archive holds. */
export interface Unpacking extends Troubled {
  isArchive: boolean;
  name: string;
  /** If it has several, and none was chosen. */
  members: string[];
  isTooLarge: boolean;
}

export interface Review<Place = number> extends Troubled {
  format: Format;
  /** The counts may be higher. */
  findings: Finding<Place>[];
  errors: number;
  warnings: number;
  fixable: number;
  /** Of each game. */
  starts: Place[];
}

export interface Position {
  fen: string;
  checkedKing: Square | null;
}

export interface Move<Place = number> extends Stretch<Place> {
  /** Where it starts with its number. */
  lead: Place;
  /** Where its variation is closed. */
  endOfLine: Place;
  /** The index of the move that it answers. */
  previous: number | null;
  depth: number;
  name: string;
  path: [Square, Square] | null;
  isPlayed: boolean;
  /** After it, if it is played. */
  position: Position;
}

export interface Game<Place = number> extends Stretch<Place> {
  title: string;
  detail: string;
  position: Position | null;
  moves: Move<Place>[];
  isCut: boolean;
}

export interface SearchedGame {
  searched: {
    rule: string;
    start: Location;
    notes: string[];
    suggestions: Remedy<Location>[];
  }[];
  suppression: Edit<Location>[] | null;
}

/** What is found for a finding only once it is chosen. */
export interface Advice {
  notes: string[];
  suggestions: Remedy[];
  suppression: Edit[] | null;
}

export type Rewrite = "fix" | "format" | "repair";

/** Its edits count in the game as it was written. */
export type OtherReading<Place = number> = Remedy<Place>;

export interface Change<Place = number> {
  /** From the engine, it counts in its game's text. */
  at: Place;
  /** Such as "12... ". */
  number: string;
  written: string | null;
  played: string | null;
  others: OtherReading<Place>[];
}

export interface MendedGame<Place = number> {
  number: number;
  /** From the engine, it counts in the text before the repair. */
  start: Place;
  written: string;
  text: string;
  changes: Change<Place>[];
}

export interface Remark<Place = number> {
  at: Place;
  message: string;
}

export interface Revision<Place = number> {
  edits: Edit<Place>[];
  games: number;
  fixes: number;
  invalidGames: number;
  doubtfulGames: number;
  mendedGames: number;
  changedMoves: number;
  troubles: string[];
  remarks: Remark<Place>[];
  /** Up to a limit. */
  mended: MendedGame<Place>[];
}

export type Table = "fens" | "positions" | "games";

export interface TableCounts {
  rows: number;
  games: number;
  gamesLeftOut: number;
}

export interface Rule {
  name: string;
  severity: Severity;
  group: string;
  isOn: boolean;
  summary: string;
  why: string;
  wrong: string;
  right: string;
  examplesAreCommands: boolean;
}

export interface Catalogue {
  version: string;
  rules: Rule[];
  /** The widest first. */
  taskGroups: { name: string; otherGroups: string[] }[];
  languages: { code: string; name: string; letters: string[] }[];
  variants: string[];
}

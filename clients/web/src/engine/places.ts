import { Text } from "@codemirror/state";
import type { Edit, Finding, Game, Location, MendedGame, Revision, Stretch } from "./types";

/** Turns the engine's lines and columns into the editor's offsets, which count UTF-16 units. */
export class Places {
  private line = 0;
  /** The columns of that line whose characters take two units. A whole file may be one line, so they are kept. */
  private wideColumns: number[] = [];

  constructor(private readonly text: Text) {}

  offset([number, column]: Location): number {
    const line = this.text.line(Math.min(number, this.text.lines));
    if (line.number !== this.line) {
      this.line = line.number;
      this.wideColumns = Array.from(line.text.matchAll(/[\u{10000}-\u{10FFFF}]/gu), (wide, i) => wide.index - i + 1);
    }
    return Math.min(line.from + column - 1 + countBelow(this.wideColumns, column), line.to);
  }

  stretch<Value extends Stretch<Location>>(value: Value): Omit<Value, keyof Stretch> & Stretch {
    return { ...value, start: this.offset(value.start), end: this.offset(value.end) };
  }

  edits(edits: Edit<Location>[]): Edit[] {
    return edits.map((edit) => this.stretch(edit));
  }

  finding(finding: Finding<Location>): Finding {
    return {
      ...this.stretch(finding),
      fix: finding.fix && { ...finding.fix, edits: this.edits(finding.fix.edits) },
      related: finding.related.map((place) => this.stretch(place)),
    };
  }

  game(game: Game<Location>): Game {
    const moves = game.moves.map((move) => ({
      ...this.stretch(move),
      lead: this.offset(move.lead),
      endOfLine: this.offset(move.endOfLine),
    }));
    return { ...this.stretch(game), moves };
  }

  /** The mended games then count in the new text. */
  revision(revision: Revision<Location>): Revision {
    const edits = this.edits(revision.edits);
    let [passed, growth] = [0, 0];
    const mended = revision.mended.map((game) => {
      const start = this.offset(game.start);
      for (let edit; (edit = edits[passed]) && edit.start < start; passed += 1)
        growth += edit.insert.length - (edit.end - edit.start);
      return placedAt(start + growth, game);
    });
    const remarks = revision.remarks.map(({ at, message }) => ({ at: this.offset(at), message }));
    return { ...revision, edits, remarks, mended };
  }
}

function placedAt(start: number, game: MendedGame<Location>): MendedGame {
  const [inText, inWritten] = [new Places(textOf(game.text)), new Places(textOf(game.written))];
  const changes = game.changes.map((change) => ({
    ...change,
    at: start + inText.offset(change.at),
    others: change.others.map(({ title, edits }) => ({ title, edits: inWritten.edits(edits) })),
  }));
  return { ...game, start, changes };
}

export function textOf(content: string): Text {
  return Text.of(content.split("\n"));
}

export function countBelow(ascending: readonly number[], limit: number): number {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ascending[middle] ?? limit) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

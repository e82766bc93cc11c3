import { invertedEffects } from "@codemirror/commands";
import { type ChangeDesc, StateEffect, StateField } from "@codemirror/state";
import type { MendedGame, Remark } from "../engine/types";

/** What the last repair has changed, and what a command could not settle. It follows the edits, and their undoing. */
export interface Report {
  mended: MendedGame[];
  remarks: Remark[];
  troubles: string[];
  /** Mended, but past the limit of the list. */
  unlistedGames: number;
}

export function moved(report: Report, changes: ChangeDesc): Report {
  const follow = <Placed extends { at: number }>(each: Placed): Placed => ({ ...each, at: changes.mapPos(each.at) });
  const mended = report.mended.map((game) => ({
    ...game,
    start: changes.mapPos(game.start, 1),
    changes: game.changes.map(follow),
  }));
  return { ...report, mended, remarks: report.remarks.map(follow) };
}

/** Its places count in the new text. */
export const setReport = StateEffect.define<Report | null>();

export const reportField = StateField.define<Report | null>({
  create: () => null,
  update(report, { effects, docChanged, changes }) {
    const set = effects.findLast((effect) => effect.is(setReport));
    if (set) return set.value;
    return report && docChanged ? moved(report, changes) : report;
  },
  provide: (self) =>
    invertedEffects.of(({ effects, docChanged, startState }) =>
      docChanged && (startState.field(self) || effects.some((effect) => effect.is(setReport)))
        ? [setReport.of(startState.field(self))]
        : [],
    ),
});

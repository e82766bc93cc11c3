import type { ChangeDesc, Text } from "@codemirror/state";
import { computed } from "@preact/signals";
import { apply, editorState, text, view } from "../editor/editor";
import { type Report, moved, reportField, setReport } from "../editor/report";
import type { Change, Edit, MendedGame, OtherReading, Reading, Revision, Rewrite } from "../engine/types";
import { counted, sentences } from "../words";
import { reading } from "./choices";
import { jobs, runJob } from "./jobs";
import { tell, tellOutcome } from "./notice";
import { review } from "./review";
import { source } from "./source";
import { chooseFinding } from "./spot";

function afterFixing({ fixes }: Revision): string {
  if (fixes > 0) return `Applied ${counted(fixes, "safe fix", "safe fixes")}. No move has changed.`;
  if (review.value?.findings.length === 0) return "There is nothing to fix.";
  return "Nothing here has a fix that is certain. Choose a finding to see what can be done.";
}

function afterFormatting({ edits, games, invalidGames, doubtfulGames }: Revision): string {
  const valid = games - invalidGames - doubtfulGames;
  return sentences(
    valid > 0 &&
      (edits.length > 0 ? `Formatted ${counted(valid, "game")}.` : "The games are in the standard layout already."),
    edits.length > 0 && reading.value.choices.language !== "" && "The standard has English piece letters.",
    invalidGames > 0 && `Left ${counted(invalidGames, "game")} with errors unchanged: fix or repair those first.`,
    doubtfulGames > 0 &&
      `Left ${counted(doubtfulGames, "game")} unchanged with a warning that may point to a slip: mend that first.`,
  );
}

function afterRepairing({ invalidGames, mendedGames, changedMoves }: Revision): string {
  if (invalidGames === 0) return "Nothing to repair: no game has an error.";
  return sentences(
    `Repaired ${mendedGames.toLocaleString("en")} of ${counted(invalidGames, "game")} with errors.`,
    changedMoves > 0 && `Check the list of ${counted(changedMoves, "guess", "guesses")}.`,
  );
}

const rewrites = {
  fix: { label: "Fixing", outcome: afterFixing },
  format: { label: "Formatting", outcome: afterFormatting },
  repair: { label: "Repairing", outcome: afterRepairing },
};

/** The last rewrite that has changed the text. To press its button again must not hide what it has done. */
let last: { kind: Rewrite; text: Text; reading: Reading; message: string } | null = null;

export const isRewriting = computed(() => jobs.value.some(({ editsText }) => editsText));

function revise(kind: Rewrite, content: string): Promise<Revision | null> {
  const job = { label: rewrites[kind].label, failure: `Could not ${kind} the text`, editsText: true };
  return runJob(job, async (engine) => {
    await engine.open(content, null, source.value.own?.spelling);
    return engine.rewrite(kind, reading.value);
  });
}

export async function rewrite(kind: Rewrite): Promise<void> {
  if (last?.kind === kind && last.text === text.value && last.reading === reading.value)
    return tell(last.message, { offersUndo: true });
  const revision = await revise(kind, text.value.toString());
  if (!revision) return;
  const offersUndo = revision.edits.length > 0;
  const { mended, remarks, troubles, mendedGames } = revision;
  // The guesses in other games are still to be checked.
  const reportOf = (changes: ChangeDesc): Report => {
    const isRepairedAgain = (game: MendedGame): boolean =>
      kind === "repair" &&
      game.changes.some(({ at }) => revision.edits.some(({ start, end }) => start <= at && at < end));
    const earlier = report.value?.mended.filter((game) => !isRepairedAgain(game)) ?? [];
    const kept = moved({ mended: earlier, remarks, troubles, unlistedGames: mendedGames - mended.length }, changes);
    return { ...kept, mended: [...kept.mended, ...mended].sort((one, other) => one.start - other.start) };
  };
  if (mended.length + remarks.length + troubles.length > 0) apply(revision.edits, reportOf);
  else if (offersUndo) apply(revision.edits);
  // Its own buttons may help, as with another language's letters.
  const obstacle = review.value?.findings.find(({ severity }) => severity === "error");
  if (kind === "repair" && !offersUndo && obstacle) chooseFinding(obstacle);
  const message =
    revision.games === 0 && !offersUndo ? "There is no game in this text." : rewrites[kind].outcome(revision);
  if (offersUndo) last = { kind, text: text.value, reading: reading.value, message };
  tellOutcome(message, { offersUndo });
}

export function applyRemedy(title: string, edits: Edit[]): void {
  apply(edits);
  tell(`Done: ${title.charAt(0).toLowerCase()}${title.slice(1)}.`, { offersUndo: true });
}

export const report = computed(() => editorState.value.field(reportField, false) ?? null);

export function closeReport(): void {
  view.dispatch({ effects: setReport.of(null) });
}

/** Only then can it be repaired anew without undoing the user's own edits. */
export function isAsRepaired(game: MendedGame): boolean {
  return text.value.sliceString(game.start, game.start + game.text.length) === game.text;
}

function withEdits(content: string, edits: Edit[]): string {
  return edits.reduceRight((done, { start, end, insert }) => done.slice(0, start) + insert + done.slice(end), content);
}

function nameOf({ number, written, played }: Change): string {
  return played === null ? `no \`${number}${written ?? ""}\`` : `\`${number}${played}\``;
}

/** Writes that reading into the game as it was written, and repairs the rest around it. */
export async function takeReading(game: MendedGame, other: OtherReading): Promise<void> {
  const [before, written] = [report.value, withEdits(game.written, other.edits)];
  const revision = await revise("repair", written);
  if (!revision || !before) return;
  const { start, number } = game;
  const anew = revision.mended.map((each) => ({
    ...each,
    start,
    number,
    changes: each.changes.map((change) => ({ ...change, at: start + change.at })),
  }));
  apply([{ start, end: start + game.text.length, insert: withEdits(written, revision.edits) }], (changes) => {
    const after = moved(before, changes);
    return { ...after, mended: after.mended.toSpliced(before.mended.indexOf(game), 1, ...anew) };
  });
  const fits = revision.mendedGames === revision.invalidGames;
  const known = new Set(game.changes.map(nameOf));
  const news = anew.flatMap(({ changes }) => changes.map(nameOf)).filter((name) => !known.has(name));
  const dropped = game.changes.length - 1 - (anew.flatMap(({ changes }) => changes).length - news.length);
  tell(
    sentences(
      `Took \`${other.title}\`.`,
      news.length > 0 && `With it, the guesses now have ${news.join(", ")}.`,
      dropped > news.length && `It needs ${counted(dropped - news.length, "guess", "guesses")} less.`,
      !fits && "No likely game fits it, so see the findings, or undo it.",
    ),
    {
      offersUndo: true,
      isProblem: !fits,
    },
  );
}

import { apply, text } from "../editor/editor";
import type { Edit, Revision, Rewrite } from "../engine/types";
import { capitalized, counted, sentences } from "../words";
import { reading } from "./choices";
import { runJob } from "./jobs";
import { tell } from "./notice";
import { review } from "./review";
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

function afterRepairing({ invalidGames, mendedGames, changedMoves, doubtfulMoves }: Revision): string {
  if (invalidGames === 0) return "Nothing to repair: no game has an error.";
  return sentences(
    `Repaired ${mendedGames.toLocaleString("en")} of ${counted(invalidGames, "game")} with errors.`,
    changedMoves > 0 && `Changed ${counted(changedMoves, "move")}, each with a comment that says what was written.`,
    doubtfulMoves > 0 && `Another reading is nearly as likely for ${counted(doubtfulMoves, "move")}.`,
    mendedGames > 0 && "These are guesses, so check them.",
  );
}

const rewrites = {
  fix: { label: "Fixing", outcome: afterFixing },
  format: { label: "Formatting", outcome: afterFormatting },
  repair: { label: "Repairing", outcome: afterRepairing },
};

export async function rewrite(kind: Rewrite): Promise<void> {
  const { label, outcome } = rewrites[kind];
  const revision = await runJob(label, `Could not ${kind} the text`, async (engine) => {
    await engine.open(text.value.toString(), null);
    return engine.rewrite(kind, reading.value);
  });
  if (!revision) return;
  const offersUndo = revision.edits.length > 0;
  if (offersUndo) apply(revision.edits);
  // Its own buttons may help, as with another language's letters.
  const obstacle = review.value?.findings.find(({ severity }) => severity === "error");
  if (kind === "repair" && !offersUndo && obstacle) chooseFinding(obstacle);
  const message = revision.games === 0 && !offersUndo ? "There is no game in this text." : outcome(revision);
  tell(message, { offersUndo, details: revision.remarks.map(capitalized) });
}

export function applyRemedy(title: string, edits: Edit[]): void {
  apply(edits);
  tell(`Done: ${title.charAt(0).toLowerCase()}${title.slice(1)}.`, { offersUndo: true });
}

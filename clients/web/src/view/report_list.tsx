import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { text } from "../editor/editor";
import type { Change, MendedGame } from "../engine/types";
import { notices } from "../state/notice";
import { closeReport, isAsRepaired, isRewriting, report, takeReading } from "../state/rewrites";
import { showReported, spot } from "../state/spot";
import { counted } from "../words";
import { InlineBoard } from "./board_panel";
import { Button } from "./button";
import { useHoldingStill } from "./holding";
import { Message } from "./message";

const rowsAtOnce = 50;

function wordsOf({ number, written, played }: Change): string {
  if (played === null) return `\`${number}${written ?? ""}\` was not played`;
  return written === null ? `\`${number}${played}\` was left out` : `\`${number}${played}\` for \`${written}\``;
}

function Place({ at, words, children }: { at: number; words: string; children?: ComponentChildren }): JSX.Element {
  const isShown = spot.value.isFromReport === true && spot.value.offset === at;
  const holdStill = useHoldingStill(isShown);
  const show = (link: Element): void => {
    if (!isShown) holdStill(link);
    notices.value = []; // On a phone they would cover the board.
    showReported(at);
  };
  return (
    <li>
      <button type="button" class="link" onClick={({ currentTarget }) => show(currentTarget)}>
        Line {text.value.lineAt(Math.min(at, text.value.length)).number}: <Message text={words} goesOn />
      </button>
      {children}
      {isShown && <InlineBoard />}
    </li>
  );
}

function ChangeRow({ game, change }: { game: MendedGame; change: Change }): JSX.Element {
  const others = change.others.length > 0 && isAsRepaired(game) ? change.others : [];
  const take = (other: (typeof others)[number]): void => {
    document.querySelector<HTMLElement>(".report ul")?.focus({ preventScroll: true }); // The row goes away.
    void takeReading(game, other);
  };
  return (
    <Place at={change.at} words={wordsOf(change)}>
      {others.map((other) => (
        <Button key={other.title} kind="small" isOnce isOff={isRewriting.value} onPress={() => take(other)}>
          Or <code>{other.title}</code>
        </Button>
      ))}
      {others.length < change.others.length && <span>or {change.others.map(({ title }) => title).join(", or ")}</span>}
    </Place>
  );
}

function close(): void {
  document.querySelector<HTMLElement>(".finding-list")?.focus({ preventScroll: true });
  closeReport();
}

/** What Repair has changed, and what a command has left. */
export function ReportList(): JSX.Element | null {
  const shown = useSignal(rowsAtOnce);
  if (!report.value) return null;
  const { mended, remarks, troubles, unlistedGames } = report.value;
  const changes = mended.flatMap((game) => game.changes.map((change) => ({ game, change })));
  const rows = [
    ...changes.slice(0, shown.value).map((row, i) => <ChangeRow key={`change ${i}`} {...row} />),
    ...remarks.slice(0, shown.value).map(({ at, message }, i) => <Place key={`remark ${i}`} at={at} words={message} />),
    ...troubles.slice(0, shown.value).map((trouble, i) => (
      <li key={`trouble ${i}`}>
        <span>
          <Message text={trouble} />
        </span>
      </li>
    )),
  ];
  const remarked = remarks.length + troubles.length;
  const title = [
    changes.length > 0 && counted(changes.length, "guess", "guesses"),
    remarked > 0 && counted(remarked, "remark"),
  ];
  if (rows.length === 0) return null;
  return (
    <section class="report" aria-labelledby="report-title">
      <div class="report-head">
        <h3 id="report-title">{title.filter(Boolean).join(" and ")} to check</h3>
        <Button kind="quiet" icon="close" hint="Close this list" onPress={close} />
      </div>
      <ul tabIndex={-1}>
        {rows}
        {rows.length < changes.length + remarked && (
          <li>
            <Button kind="small" onPress={() => (shown.value += rowsAtOnce)}>
              Show more
            </Button>
          </li>
        )}
        {unlistedGames > 0 && <li>Not listed: {counted(unlistedGames, "more game")}, with a comment at each guess.</li>}
      </ul>
    </section>
  );
}

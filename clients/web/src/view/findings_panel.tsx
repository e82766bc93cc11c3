import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Finding, Review, Severity } from "../engine/types";
import { choices } from "../state/choices";
import { breakdown, format, isCurrent, review } from "../state/review";
import { source } from "../state/source";
import { advice, chooseFinding, chosen, closeFinding, listed, onlySeverity, wantedSeverity } from "../state/spot";
import { counted } from "../words";
import { Button } from "./button";
import { FindingDetail } from "./finding_detail";
import { useHoldingStill } from "./holding";
import { Icon } from "./icon";
import { Message } from "./message";
import { ReportList } from "./report_list";

/** The list is drawn anew after each keystroke, so it holds no more at once. */
const pageSize = 50;

/** The row to which the keyboard goes back once a fix has changed the list. */
let rowOfRemedy: number | null = null;

function heads(): HTMLElement[] {
  return Array.from(document.querySelectorAll<HTMLElement>(".finding-head"));
}

function holdPlace(head: HTMLElement | null): void {
  head?.focus({ preventScroll: true });
  rowOfRemedy = head && heads().indexOf(head);
}

function returnToPlace(): void {
  if (rowOfRemedy === null || !isCurrent.peek()) return;
  const place = heads()[rowOfRemedy] ?? heads().at(-1) ?? document.querySelector<HTMLElement>(".finding-list");
  if (document.activeElement === document.body) place?.focus({ preventScroll: true });
  rowOfRemedy = null;
}

function Row({ finding, line }: { finding: Finding; line: number }): JSX.Element {
  const isChosen = chosen.value === finding;
  const head = useRef<HTMLButtonElement>(null);
  const holdStill = useHoldingStill(isChosen);
  const toggle = (): void => {
    if (head.current) holdStill(head.current);
    if (isChosen) closeFinding();
    else chooseFinding(finding);
  };
  return (
    <li class={`finding ${finding.severity}`}>
      <button type="button" class="finding-head" aria-expanded={isChosen} ref={head} onClick={toggle}>
        <Icon name={finding.severity} />
        <span class="finding-message">
          <span class="unseen">{finding.severity}: </span>
          <Message text={finding.message} />
        </span>
        <span class="finding-place">
          Line {line}
          {finding.game !== null && ` · game ${finding.game}${finding.context}`}
        </span>
      </button>
      {isChosen && <FindingDetail finding={finding} onRemedy={() => holdPlace(head.current)} />}
    </li>
  );
}

function moveInList(event: KeyboardEvent): void {
  const direction = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (direction === undefined) return;
  const all = heads();
  const next = all[all.findIndex((head) => head.parentElement?.contains(document.activeElement)) + direction];
  event.preventDefault();
  next?.focus();
  if (next?.ariaExpanded === "false") next.click();
}

/** Scrolls only the list. On a phone, that is the page, which must stay where the user types. */
function reveal(list: HTMLElement | null): void {
  const row = list?.querySelector("[aria-expanded=true]")?.parentElement;
  if (!list || !row) return;
  const highest = row.offsetTop + Math.min(row.offsetHeight - list.clientHeight, 0);
  list.scrollTop = Math.min(Math.max(list.scrollTop, highest), row.offsetTop);
}

function List({ found }: { found: NonNullable<typeof review.value> }): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const turnedTo = useSignal(0);
  const [only, findings] = [onlySeverity.value, listed.value];
  const index = chosen.value ? findings.indexOf(chosen.value) : -1;
  const first = pageSize * Math.floor(Math.min(index >= 0 ? index : turnedTo.value, findings.length - 1) / pageSize);
  const end = Math.min(first + pageSize, findings.length);
  const unlisted = (only === "warning" ? 0 : found.errors) + (only === "error" ? 0 : found.warnings) - findings.length;
  const turnTo = (finding: Finding | undefined): void => finding && chooseFinding(finding);
  useEffect(() => {
    turnedTo.value = first;
    reveal(list.current);
  }, [first, index, advice.value]);
  return (
    <>
      <div class="finding-list" ref={list} tabIndex={-1} onKeyDown={moveInList}>
        <ul>
          {findings.slice(first, end).map((finding, i) => (
            <Row key={i} finding={finding} line={found.text.lineAt(finding.start).number} />
          ))}
        </ul>
      </div>
      {findings.length > pageSize && (
        <div class="pager">
          <span>
            {(first + 1).toLocaleString("en")} to {end.toLocaleString("en")} of {findings.length.toLocaleString("en")}
            {unlisted > 0 && `. The other ${unlisted.toLocaleString("en")} appear as these are fixed`}
          </span>
          <Button kind="small" isOff={first === 0} onPress={() => turnTo(findings[first - pageSize])}>
            Earlier
          </Button>
          <Button kind="small" isOff={end === findings.length} onPress={() => turnTo(findings[end])}>
            Later
          </Button>
        </div>
      )}
    </>
  );
}

function NoFindings({ games }: { games: number }): JSX.Element {
  const what = format.value === "fen" || format.value === "epd" ? "position" : "game";
  const someAreOff = choices.value.disable.length > 0 ? " Some rules are switched off under Options." : "";
  return (
    <div class="finding-list no-findings" tabIndex={-1}>
      {games > 0 && <Icon name="sound" />}
      <p>
        {games > 0
          ? `No faults found in ${counted(games, what)}.${someAreOff}`
          : "Paste, type or open a game. What is wrong with it appears here."}
      </p>
    </div>
  );
}

function Counts({ found }: { found: Review }): JSX.Element {
  const canFilter = found.errors > 0 && found.warnings > 0;
  const count = (severity: Severity, total: number): JSX.Element | false => {
    const isOnly = onlySeverity.value === severity;
    return (
      total > 0 && (
        <button
          type="button"
          class={`count ${severity}`}
          disabled={!canFilter}
          aria-pressed={isOnly}
          title={canFilter ? `Show only the ${severity}s` : undefined}
          onClick={() => (wantedSeverity.value = isOnly ? null : severity)}
        >
          <Icon name={severity} />
          {counted(total, severity)}
        </button>
      )
    );
  };
  return (
    <>
      {count("error", found.errors)}
      {count("warning", found.warnings)}
    </>
  );
}

export function FindingsPanel(): JSX.Element {
  const found = review.value;
  const trouble =
    breakdown.value === null
      ? (found?.trouble ?? source.value.file?.loss ?? source.value.file?.trouble)
      : `${breakdown.value}. Download your text, and load the page again`;
  useLayoutEffect(returnToPlace, [found]);
  return (
    <section class="panel findings-panel" aria-labelledby="findings-title" aria-busy={!isCurrent.value}>
      <div class="panel-head">
        <h2 id="findings-title">Findings</h2>
        <div class="counts" role="status">
          {found && <Counts found={found} />}
        </div>
        {!isCurrent.value && trouble === undefined && <span class="checking">Checking…</span>}
      </div>
      {trouble !== undefined && (
        <p class="trouble" role="alert">
          <Message text={`The check is not complete: ${trouble}.`} />
        </p>
      )}
      <ReportList />
      {found &&
        (found.findings.length > 0 ? (
          <List found={found} />
        ) : (
          trouble === undefined && <NoFindings games={found.starts.length} />
        ))}
    </section>
  );
}

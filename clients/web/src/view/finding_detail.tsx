import type { JSX } from "preact";
import { select } from "../editor/editor";
import type { Finding, Remedy, Rereading } from "../engine/types";
import { catalogue, chooseForThisText, readAs } from "../state/choices";
import { downloadText } from "../state/downloads";
import { isFlipped, scene } from "../state/play";
import { isCurrent, review } from "../state/review";
import { applyRemedy } from "../state/rewrites";
import { advice } from "../state/spot";
import { capitalized } from "../words";
import { Board } from "./board";
import { pictureOf } from "./board_panel";
import { Button } from "./button";
import { Message } from "./message";
import { explainRule } from "./rule_dialog";

interface Action {
  title: string;
  run: () => unknown;
}

function editing({ title, edits }: Remedy): Action {
  return { title, run: () => applyRemedy(title, edits) };
}

function rereading({ setting, value }: Rereading): Action {
  if (setting === "format") return { title: "Check as positions", run: () => readAs(value) };
  if (setting === "encoding") return { title: "Download it as UTF-8", run: () => downloadText({ isRewritten: true }) };
  const language = catalogue.value?.languages.find(({ code }) => code === value);
  const title =
    setting === "language" ? `Read ${language?.name ?? value} piece letters` : `Read as ${capitalized(value)}`;
  return { title, run: () => chooseForThisText(setting, value) };
}

export function FindingDetail({ finding }: { finding: Finding }): JSX.Element {
  const { notes = finding.notes, suggestions = [], suppression } = advice.value ?? {};
  const remedies = [...(finding.fix ? [finding.fix] : []), ...suggestions];
  const actions = [...(finding.rereading ? [rereading(finding.rereading)] : []), ...remedies.map(editing)];
  const button = ({ title, run }: Action, kind: string): JSX.Element => {
    const press = (): void => {
      document.querySelector<HTMLElement>(".finding-list")?.focus({ preventScroll: true }); // The finding goes away.
      run();
    };
    return (
      <Button key={title} kind={`small ${kind}`} isOff={!isCurrent.value} onPress={press}>
        <Message text={title} />
      </Button>
    );
  };
  const isSure = finding.fix?.isSafe ?? true;
  return (
    <div class="finding-detail">
      {notes.length + finding.related.length > 0 && (
        <ul>
          {notes.map((note) => (
            <li key={note}>
              <Message text={capitalized(note)} />
            </li>
          ))}
          {finding.related.map((place) => (
            <li key={place.start}>
              <button type="button" class="link" onClick={() => select(place)}>
                Line {review.value?.text.lineAt(place.start).number}
              </button>
              : <Message text={place.message} />
            </li>
          ))}
        </ul>
      )}
      <div class="remedies">
        {actions.map((action, i) => button(action, i === 0 && isSure ? "primary" : ""))}
        <Button kind="small quiet" icon="help" hint="What this rule is about" onPress={() => explainRule(finding.rule)}>
          {finding.rule}
        </Button>
        {suppression &&
          finding.severity === "warning" &&
          button(editing({ title: "Ignore in this game", edits: suppression }), "quiet")}
      </div>
      {scene.value?.finding === finding && (
        <div class="narrow-only inline-board">
          <Board picture={pictureOf(scene.value)} isFlipped={isFlipped.value} />
        </div>
      )}
    </div>
  );
}

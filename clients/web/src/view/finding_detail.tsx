import type { JSX } from "preact";
import { select } from "../editor/editor";
import type { Finding, Remedy, Rereading } from "../engine/types";
import { catalogue, chooseForThisText, readAs } from "../state/choices";
import { downloadText } from "../state/downloads";
import { scene } from "../state/play";
import { isCurrent, review } from "../state/review";
import { applyRemedy } from "../state/rewrites";
import { advice } from "../state/spot";
import { capitalized } from "../words";
import { InlineBoard } from "./board_panel";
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
  if (setting === "encoding") return { title: "Download it as UTF-8", run: () => downloadText({ asUtf8: true }) };
  const language = catalogue.value?.languages.find(({ code }) => code === value);
  const title =
    setting === "language" ? `Read ${language?.name ?? value} piece letters` : `Read as ${capitalized(value)}`;
  return { title, run: () => chooseForThisText({ [setting]: value }) };
}

export function FindingDetail({ finding, onRemedy }: { finding: Finding; onRemedy: () => unknown }): JSX.Element {
  const { notes = finding.notes, suggestions = [], suppression } = advice.value ?? {};
  const remedies = [...(finding.fix ? [finding.fix] : []), ...suggestions];
  const actions = [...(finding.rereading ? [rereading(finding.rereading)] : []), ...remedies.map(editing)];
  const button = ({ title, run }: Action, kind: string): JSX.Element => {
    const press = (): void => {
      onRemedy();
      run();
    };
    return (
      <Button key={title} kind={`small ${kind}`} isOff={!isCurrent.value} isOnce onPress={press}>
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
              <Message text={note} />
            </li>
          ))}
          {finding.related.map((place) => (
            <li key={place.start}>
              <button type="button" class="link" onClick={() => select(place)}>
                Line {review.value?.text.lineAt(place.start).number}
              </button>
              : <Message text={place.message} goesOn />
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
      {scene.value?.finding === finding && <InlineBoard />}
    </div>
  );
}

import type { JSX } from "preact";
import { select } from "../editor/editor";
import type { Finding, Remedy } from "../engine/types";
import { catalogue, choose, readAs } from "../state/choices";
import { isFlipped, scene } from "../state/play";
import { isCurrent, review } from "../state/review";
import { applyRemedy, rewrite } from "../state/rewrites";
import { reopenIn, source } from "../state/source";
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

/** Where a message names a flag or a command of the program, a button does the same here. */
function actionsNamedIn(message: string): Action[] {
  const code = /`--language (\w+)`/.exec(message)?.[1];
  const language = catalogue.value?.languages.find((each) => each.code === code);
  const encoding = /`--encoding ([\w-]+)`/.exec(message)?.[1];
  return [
    language && { title: `Read ${language.name} piece letters`, run: () => choose({ language: language.code }) },
    encoding && source.value.file && { title: `Read the file as ${encoding}`, run: () => reopenIn(encoding) },
    message.includes("`pgnlint repair`") && { title: "Repair all slips", run: () => rewrite("repair") },
    message.includes("ends in `.fen`") && { title: "Check as positions", run: () => readAs("fen") },
  ].filter((action) => typeof action === "object" && action !== null);
}

export function FindingDetail({ finding }: { finding: Finding }): JSX.Element {
  const { notes = finding.notes, suggestions = [], suppression } = advice.value ?? {};
  const remedies = [...(finding.fix ? [finding.fix] : []), ...suggestions];
  const actions = [...actionsNamedIn([finding.message, ...notes].join("\n")), ...remedies.map(editing)];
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

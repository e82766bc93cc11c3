import type { ComponentChildren, JSX } from "preact";
import type { Catalogue, Rule } from "../engine/types";
import {
  catalogue,
  choices,
  choose,
  defaultChoices,
  formats,
  groupsIn,
  isOn,
  namedEncoding,
  readAs,
  switchGroup,
} from "../state/choices";
import { reopenIn } from "../state/opening";
import { format } from "../state/review";
import { source } from "../state/source";
import { capitalized, counted } from "../words";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { Message } from "./message";
import { explainRule } from "./rule_dialog";

const groupTitles: Record<string, string> = {
  tournament: "A tournament, as its arbiter checks it",
  archive: "An archive: copies, and players under two names",
  "engine-match": "A match between engines",
  moves: "Illegal and ambiguous moves",
  spelling: "Spelling of moves",
  movetext: "Move numbers, comments and variations",
  tags: "Tags and dates",
  positions: "Positions (FEN)",
  results: "Results",
  arbiter: "Draws by the Laws of Chess",
  files: "The file as a whole",
  embedded: "Games inside Markdown",
  export: "The standard's strict layout",
  collection: "Duplicate games",
  event: "Pairings and ratings of an event",
  repertoire: "Conflicts in an opening repertoire",
  commands: "Clock times and evaluations",
  adjudication: "Wins that cannot be right",
  required: "Tags that every game must have",
  "draw-claim": "When a draw may be claimed",
};

const encodings = {
  "": "Unicode or Western European",
  "windows-1250": "Central European (Windows-1250)",
  "windows-1251": "Cyrillic (Windows-1251)",
  "koi8-r": "Cyrillic (KOI8-R)",
  "windows-1253": "Greek (Windows-1253)",
  "windows-1254": "Turkish (Windows-1254)",
  "windows-1257": "Baltic (Windows-1257)",
  shift_jis: "Japanese (Shift-JIS)",
  gbk: "Chinese (GBK)",
};

interface SelectProps {
  label: string;
  value: string;
  options: Record<string, string>;
  onChoose: (value: string) => unknown;
}

function Select({ label, value, options, onChoose }: SelectProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <select value={value} onChange={(event) => onChoose(event.currentTarget.value)}>
        {Object.entries(options).map(([key, title]) => (
          <option key={key} value={key}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}

function settingOf(group: string): ComponentChildren {
  const { side, requireTags } = choices.value;
  if (group === "repertoire")
    return (
      <Select
        label="The repertoire is for"
        value={side}
        options={{ white: "White", black: "Black" }}
        onChoose={(chosen) => choose({ side: chosen })}
      />
    );
  return (
    group === "required" && (
      <label class="field">
        These tags
        <input
          value={requireTags.join(", ")}
          onChange={(event) => choose({ requireTags: event.currentTarget.value.match(/\w+/g) ?? [] })}
        />
      </label>
    )
  );
}

function Group({ name, rules }: { name: string; rules: Rule[] }): JSX.Element {
  const title = groupTitles[name] ?? name;
  return (
    <li>
      <label class="switch">
        <input
          type="checkbox"
          checked={isOn(name)}
          onChange={(event) => switchGroup(name, event.currentTarget.checked)}
        />
        {title}
      </label>
      <details>
        <summary>
          {counted(rules.length, "rule")}
          <span class="unseen">: {title}</span>
        </summary>
        <ul>
          {rules.map((rule) => (
            <li key={rule.name}>
              <button type="button" class="link" onClick={() => explainRule(rule.name)}>
                {rule.name}
              </button>{" "}
              <Message text={rule.summary} />
            </li>
          ))}
        </ul>
      </details>
      {isOn(name) && settingOf(name)}
    </li>
  );
}

function Fields({ known }: { known: Catalogue }): JSX.Element {
  const { language, variant } = choices.value;
  const languages = known.languages.map(
    ({ code, name, letters }, i) => [i === 0 ? "" : code, `${name} (${letters.join(" ")})`] as const,
  );
  const variants = known.variants.map(
    (name, i) => [i === 0 ? "" : name, capitalized(name.replaceAll("-", " "))] as const,
  );
  return (
    <div class="fields">
      <Select
        label="Piece letters"
        value={language}
        options={Object.fromEntries(languages)}
        onChoose={(code) => choose({ language: code })}
      />
      <Select
        label="Variant, where a game names none"
        value={variant}
        options={Object.fromEntries(variants)}
        onChoose={(name) => choose({ variant: name })}
      />
      <Select label="The text holds" value={format.value} options={formats} onChoose={readAs} />
      {source.value.file && (
        <Select label="Encoding of the file" value={namedEncoding.value} options={encodings} onChoose={reopenIn} />
      )}
    </div>
  );
}

export function OptionsDialog({ onClose }: { onClose: () => unknown }): JSX.Element {
  const rules = catalogue.value?.rules ?? [];
  const tasks = catalogue.value?.taskGroups.map(({ name }) => name) ?? [];
  const groups = [...new Set([...tasks, ...rules.map(({ group }) => group)])];
  const rulesIn = (name: string): Rule[] => rules.filter(({ group }) => [name, ...groupsIn(name)].includes(group));
  return (
    <Dialog title="Options" onClose={onClose}>
      {catalogue.value && <Fields known={catalogue.value} />}
      <h3>What to check</h3>
      <ul class="groups">
        {groups.map((name) => (
          <Group key={name} name={name} rules={rulesIn(name)} />
        ))}
      </ul>
      <Button onPress={() => choose(defaultChoices)}>Back to the defaults</Button>
    </Dialog>
  );
}

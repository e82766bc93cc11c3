import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { catalogue } from "../state/choices";
import { Dialog } from "./dialog";
import { Icon } from "./icon";
import { Message } from "./message";

const explained = signal<string | null>(null);

export function explainRule(name: string): void {
  explained.value = name;
}

export function RuleDialog(): JSX.Element | null {
  const rule = catalogue.value?.rules.find(({ name }) => name === explained.value);
  if (!rule) return null;
  return (
    <Dialog title={rule.name} onClose={() => (explained.value = null)}>
      <p class="lead">
        <Message text={rule.summary} />
      </p>
      <p>
        <Message text={rule.why} />
      </p>
      {!rule.examplesAreCommands && (
        <>
          <h3>Wrong</h3>
          <pre class="wrong">{rule.wrong}</pre>
          <h3>Right</h3>
          <pre class="right">{rule.right}</pre>
        </>
      )}
      <p class={`aside ${rule.severity}`}>
        <Icon name={rule.severity} />
        {rule.severity === "error"
          ? "An error: the game is not valid until it is mended."
          : "A warning: the game is still valid."}
      </p>
    </Dialog>
  );
}

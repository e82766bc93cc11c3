import { redo, undo } from "@codemirror/commands";
import type { JSX } from "preact";
import { canRedo, canUndo, view } from "../editor/editor";
import { catalogue, choices, choose, fileName } from "../state/choices";
import { copyText } from "../state/downloads";
import { isExample } from "../state/source";
import { capitalized } from "../words";
import { Button } from "./button";
import { Icon } from "./icon";
import { NoticeBar } from "./notice_bar";

function mount(host: HTMLElement | null): void {
  host?.append(view.dom);
}

/** They change what a move means, so they stay in view. */
function Readings(): JSX.Element {
  const { language, variant } = choices.value;
  const letters = catalogue.value?.languages.find(({ code }) => code === language)?.name ?? language;
  const chip = (setting: string, title: string): JSX.Element => (
    <Button kind="small chip" hint="Switch this off" onPress={() => choose({ [setting]: "" })}>
      {title} <Icon name="close" />
    </Button>
  );
  return (
    <>
      {language && chip("language", `${letters} letters`)}
      {variant && chip("variant", capitalized(variant))}
    </>
  );
}

export function EditorPanel(): JSX.Element {
  return (
    <section class="panel editor-panel" aria-label="Text">
      <div class="panel-head">
        <h2>{fileName.value}</h2>
        {isExample.value && (
          <span class="invitation">
            Paste your game here<span class="wide-only">, or drop a file</span>
          </span>
        )}
        <Readings />
        <div class="panel-tools">
          <Button kind="quiet" icon="undo" hint="Undo" isOff={!canUndo.value} onPress={() => undo(view)} />
          <Button kind="quiet" icon="redo" hint="Redo" isOff={!canRedo.value} onPress={() => redo(view)} />
          <Button kind="quiet" icon="copy" hint="Copy the text" onPress={copyText} />
        </div>
      </div>
      <div class="editor" ref={mount} />
      <NoticeBar />
    </section>
  );
}

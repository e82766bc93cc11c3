import type { JSX } from "preact";
import { view } from "../editor/editor";
import { catalogue, choices, choose, fileName } from "../state/choices";
import { copyText } from "../state/downloads";
import { isKept } from "../state/keeping";
import { canRedo, canUndo, isExample, redoStep, undoStep } from "../state/source";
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
        {!isKept.value && <span class="caution">A reload would lose this text</span>}
        <Readings />
        <div class="panel-tools">
          <Button kind="quiet" icon="undo" hint="Undo" isOff={!canUndo.value} onPress={undoStep} />
          <Button kind="quiet" icon="redo" hint="Redo" isOff={!canRedo.value} onPress={redoStep} />
          <Button kind="quiet" icon="copy" hint="Copy the text" onPress={copyText} />
        </div>
      </div>
      <div class="editor" ref={mount} />
      <NoticeBar />
    </section>
  );
}

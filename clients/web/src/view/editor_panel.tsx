import { redo, undo } from "@codemirror/commands";
import type { JSX } from "preact";
import { canRedo, canUndo, view } from "../editor/editor";
import { fileName } from "../state/choices";
import { copyText } from "../state/downloads";
import { isExample } from "../state/source";
import { Button } from "./button";

function mount(host: HTMLElement | null): void {
  host?.append(view.dom);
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
        <div class="panel-tools">
          <Button kind="quiet" icon="undo" hint="Undo" isOff={!canUndo.value} onPress={() => undo(view)} />
          <Button kind="quiet" icon="redo" hint="Redo" isOff={!canRedo.value} onPress={() => redo(view)} />
          <Button kind="quiet" icon="copy" hint="Copy the text" onPress={copyText} />
        </div>
      </div>
      <div class="editor" ref={mount} />
    </section>
  );
}

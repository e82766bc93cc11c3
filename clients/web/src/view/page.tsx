import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { openFiles } from "../state/opening";
import { review } from "../state/review";
import { switchTheme } from "../state/theme";
import { BoardPanel } from "./board_panel";
import { Button } from "./button";
import { EditorPanel } from "./editor_panel";
import { FindingsPanel } from "./findings_panel";
import { HelpDialog } from "./help_dialog";
import { Icon } from "./icon";
import { RuleDialog } from "./rule_dialog";
import { Toolbar } from "./toolbar";

function Header(): JSX.Element {
  const showsHelp = useSignal(false);
  return (
    <header>
      <h1>
        <img src="icon.svg" alt="" width="28" height="28" />
        pgnlint
      </h1>
      <p class="tagline">Finds and fixes the faults in chess games</p>
      <p class="privacy">
        <Icon name="lock" />
        Kept in this tab, and sent nowhere
      </p>
      <Button kind="quiet" icon="theme" hint="Light or dark" onPress={switchTheme} />
      <Button kind="quiet" icon="help" hint="Help and keys" onPress={() => (showsHelp.value = true)} />
      {showsHelp.value && <HelpDialog onClose={() => (showsHelp.value = false)} />}
    </header>
  );
}

export function Page(): JSX.Element {
  const tab = useSignal<"findings" | "board">("findings");
  const isDroppedOn = useSignal(false);
  const takeDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    isDroppedOn.value = event.type === "dragover";
    if (event.type === "drop") void openFiles(Array.from(event.dataTransfer.files));
  };
  useEffect(() => {
    if (tab.value === "board") document.querySelector(".branches")?.scrollIntoView({ block: "nearest" });
  }, [tab.value]);
  const total = review.value ? ` (${(review.value.errors + review.value.warnings).toLocaleString("en")})` : "";
  return (
    <div class="page" onDragOver={takeDrag} onDragLeave={takeDrag} onDrop={takeDrag}>
      <Header />
      <Toolbar />
      <main class={`shows-${tab.value}`}>
        <EditorPanel />
        <div class="tabs narrow-only">
          <button type="button" aria-pressed={tab.value === "findings"} onClick={() => (tab.value = "findings")}>
            Findings{total}
          </button>
          <button type="button" aria-pressed={tab.value === "board"} onClick={() => (tab.value = "board")}>
            Board
          </button>
        </div>
        <FindingsPanel />
        <BoardPanel />
      </main>
      <RuleDialog />
      {isDroppedOn.value && <div class="drop-zone">Drop the file to check it</div>}
    </div>
  );
}

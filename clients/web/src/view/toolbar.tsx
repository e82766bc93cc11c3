import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { view } from "../editor/editor";
import { changedChoices } from "../state/choices";
import { copyLink } from "../state/link";
import { openFiles, openText } from "../state/opening";
import { review } from "../state/review";
import { isRewriting, rewrite } from "../state/rewrites";
import { Button } from "./button";
import { DownloadDialog } from "./download_dialog";
import { OptionsDialog } from "./options_dialog";

function Badge({ count }: { count: number }): JSX.Element | false {
  return count > 0 && <span class="badge">{count > 999 ? "999+" : count}</span>;
}

export function Toolbar(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const dialog = useSignal<"options" | "download" | null>(null);
  const close = (): null => (dialog.value = null);
  const takePicked = (input: HTMLInputElement): void => {
    void openFiles(Array.from(input.files ?? []));
    input.value = ""; // So that the same file can be opened again.
  };
  return (
    <nav class="toolbar" aria-label="Actions">
      <input type="file" hidden ref={picker} onChange={(event) => takePicked(event.currentTarget)} />
      <div>
        <Button kind="primary" icon="open" hint="Open a PGN file" onPress={() => picker.current?.click()}>
          Open
        </Button>
        <Button
          icon="new"
          hint="Start an empty text, to paste or type into"
          onPress={() => openText("games.pgn", "") && view.focus()}
        >
          New
        </Button>
      </div>
      <div>
        <Button
          icon="fix"
          hint="Mend all that is certain. No move changes"
          isOff={isRewriting.value}
          onPress={() => rewrite("fix")}
        >
          Fix all <Badge count={review.value?.fixable ?? 0} />
        </Button>
        <Button
          icon="repair"
          hint="Find the game that was really played, on a scoresheet with slips"
          isOff={isRewriting.value}
          onPress={() => rewrite("repair")}
        >
          Repair
        </Button>
        <Button
          icon="format"
          hint="Lay out the games as the standard says"
          isOff={isRewriting.value}
          onPress={() => rewrite("format")}
        >
          Format
        </Button>
      </div>
      <div>
        <Button icon="options" hint="Rules, piece letters and variant" onPress={() => (dialog.value = "options")}>
          Options <Badge count={changedChoices.value} />
        </Button>
        <Button icon="link" hint="Copy a link that holds this game" onPress={copyLink}>
          Share
        </Button>
        <Button icon="download" hint="The text, its positions, or a table" onPress={() => (dialog.value = "download")}>
          Download
        </Button>
      </div>
      {dialog.value === "options" && <OptionsDialog onClose={close} />}
      {dialog.value === "download" && <DownloadDialog onClose={close} />}
    </nav>
  );
}

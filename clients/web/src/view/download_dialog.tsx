import type { JSX } from "preact";
import { fileName } from "../state/choices";
import { downloadTable, downloadText } from "../state/downloads";
import { Dialog } from "./dialog";

export function DownloadDialog({ onClose }: { onClose: () => unknown }): JSX.Element {
  const offers: { title: string; detail: string; run: () => unknown }[] = [
    { title: fileName.value, detail: "Your text, as it stands in the editor", run: () => downloadText() },
    {
      title: "Positions, as FENs",
      detail: "A line for each position of the main lines",
      run: () => downloadTable("fens"),
    },
    {
      title: "Positions, as a CSV table",
      detail: "A row for each position, with its game and move",
      run: () => downloadTable("positions"),
    },
    {
      title: "Games, as a CSV table",
      detail: "A row for each game, with players, date, result and moves",
      run: () => downloadTable("games"),
    },
  ];
  return (
    <Dialog title="Download" onClose={onClose}>
      <form method="dialog" class="offers">
        {offers.map(({ title, detail, run }, i) => (
          <button key={detail} class="button" autofocus={i === 0} onClick={run}>
            <strong>{title}</strong> {detail}
          </button>
        ))}
      </form>
    </Dialog>
  );
}

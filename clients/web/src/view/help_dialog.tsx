import type { JSX } from "preact";
import { catalogue } from "../state/choices";
import { mostMegabytes } from "../state/opening";
import { Dialog } from "./dialog";

const keys = [
  ["F8, Shift+F8", "Next and previous finding"],
  ["Left, Right", "Step through the game, from anywhere but the text"],
  ["Up, Down", "On the board: other variations. In the list: other findings"],
  ["Home, End", "On the board: start of the game, end of the line"],
  ["Page Up, Page Down", "On the board: other games"],
  ["M", "On the board: back to the main line"],
  ["F", "On the board: turn it round"],
  ["Ctrl+Z, Ctrl+Y", "Undo and redo, also of opening another text"],
  ["Ctrl+F", "In the text: find and replace"],
  ["Ctrl+S", "Download the text"],
];

/** The workflow that publishes the page knows where the program is. */
export function ProgramLink(): JSX.Element | null {
  const address = import.meta.env.VITE_PROJECT_URL as string | undefined;
  return address ? (
    <a href={address} target="_blank" rel="noreferrer">
      Get the program
    </a>
  ) : null;
}

export function HelpDialog({ onClose }: { onClose: () => unknown }): JSX.Element {
  return (
    <Dialog title="About this page" onClose={onClose}>
      <p class="lead">pgnlint replays every move of your games, and says what is wrong and where.</p>
      <p>
        It runs inside your browser. Your games are sent nowhere. This tab keeps the text and its options over a reload,
        and forgets them when you close it. After the first visit, the page works without a network.
      </p>
      <dl>
        <dt>Fix all</dt>
        <dd>Mends the spelling wherever the meaning is certain. It changes no move.</dd>
        <dt>Format</dt>
        <dd>Lays out each valid game as the PGN standard says, so that any program reads it.</dd>
        <dt>Repair</dt>
        <dd>
          For a scoresheet with slips: finds the most likely game that was played. Type <code>??</code> for a move that
          you cannot read.
        </dd>
        <dt>Share</dt>
        <dd>Copies a link that holds a small game itself. Only who gets the link can see it.</dd>
      </dl>
      <h3>Keys</h3>
      <dl>
        {keys.map(([key, effect]) => [
          <dt key={key}>
            <kbd>{key}</kbd>
          </dt>,
          <dd key={effect}>{effect}</dd>,
        ])}
      </dl>
      <h3>Larger work</h3>
      <p>
        This page takes one file of up to {mostMegabytes} MB, once it is unpacked. The pgnlint program gives the same
        findings for folders and for files of any size: <code>pgnlint check games.pgn</code>. <ProgramLink />
      </p>
      <p class="aside">
        <span>
          pgnlint {catalogue.value?.version}. Licences of{" "}
          <a href="licences-engine.txt" target="_blank">
            the engine
          </a>{" "}
          and of{" "}
          <a href="licences-page.txt" target="_blank">
            the page
          </a>
          .
        </span>
      </p>
    </Dialog>
  );
}

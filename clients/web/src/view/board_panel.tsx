import type { JSX } from "preact";
import type { Game, Move } from "../engine/types";
import { copy } from "../state/notice";
import {
  type Scene,
  type Step,
  answersTo,
  canStep,
  isFlipped,
  isSceneCurrent,
  moveBefore,
  scene,
  showGame,
  showMove,
  takeStep,
} from "../state/play";
import { Board, type Picture } from "./board";
import { Button } from "./button";

function pictureOf({ game, move, finding }: Scene): Picture {
  const position = move?.position ?? game?.position;
  if (!finding) return { fen: position?.fen ?? null, lastMove: move?.path, checkedKing: position?.checkedKing };
  const isOnMove = move !== null && move.start <= finding.start && finding.start < move.end;
  return {
    fen: finding.fen,
    marked: finding.marked,
    arrow: isOnMove && finding.fen !== move.position.fen ? move.path : null,
  };
}

/** On a phone, the board's own panel is behind another tab. */
export function InlineBoard(): JSX.Element | null {
  return (
    scene.value && (
      <div class="narrow-only inline-board">
        <Board picture={pictureOf(scene.value)} isFlipped={isFlipped.value} />
      </div>
    )
  );
}

function captionOf({ game, move, finding }: Scene): string {
  if (!game) return "The board follows your cursor.";
  if (move && !move.isPlayed) return `${move.name} cannot be played`;
  if (move && finding && finding.fen !== move.position.fen) return `Before ${move.name}`;
  if (game.isCut && move === game.moves.at(-1))
    return `The board follows only the first ${game.moves.length.toLocaleString("en")} moves.`;
  if (move) return `After ${move.name}${move.depth > 0 ? ", in a variation" : ""}`;
  return game.position ? "Start position" : "This game has no position to start from.";
}

function GameHeading({ shown: { game, number, games } }: { shown: Scene }): JSX.Element {
  return (
    <div class="game-heading">
      <div>
        <h2>{game?.title ?? "No game yet"}</h2>
        <p>
          {[games > 1 && `Game ${number.toLocaleString("en")} of ${games.toLocaleString("en")}`, game?.detail]
            .filter(Boolean)
            .join(" · ")}
        </p>
      </div>
      {games > 1 && (
        <Button
          kind="quiet"
          icon="back"
          hint="Previous game (Page Up)"
          isOff={number === 1}
          onPress={() => showGame(number - 1)}
        />
      )}
      {games > 1 && (
        <Button
          kind="quiet"
          icon="forward"
          hint="Next game (Page Down)"
          isOff={number === games}
          onPress={() => showGame(number + 1)}
        />
      )}
    </div>
  );
}

function Branches({ game, move }: { game: Game | null; move: Move | null }): JSX.Element {
  const answers = game ? answersTo(game, move) : [];
  const rivals = game && move ? answersTo(game, moveBefore(game, move)).filter((rival) => rival !== move) : [];
  const leave = (go: () => void): void => {
    document.querySelector<HTMLElement>(".board-frame")?.focus({ preventScroll: true }); // The button goes away.
    go();
  };
  const buttons = (moves: Move[]): JSX.Element[] =>
    moves.map((each) => (
      <Button key={each.start} kind="small" onPress={() => leave(() => showMove(each))}>
        {each.name}
      </Button>
    ));
  return (
    <div class="branches">
      {canStep("mainLine") && (
        <Button kind="small" hint="Back to the main line (M)" onPress={() => leave(() => takeStep("mainLine"))}>
          Main line
        </Button>
      )}
      {answers.length > 1 && <div>Next: {buttons(answers)}</div>}
      {rivals.length > 0 && <div>Instead: {buttons(rivals)}</div>}
    </div>
  );
}

const stepHints: Partial<Record<Step, string>> = {
  start: "To the start (Home)",
  back: "Back (left arrow)",
  forward: "Forward (right arrow)",
  end: "To the end (End)",
};

export function BoardPanel(): JSX.Element {
  const shown = scene.value ?? { number: 1, games: 0, game: null, move: null, finding: null };
  const picture = pictureOf(shown);
  const { fen } = picture;
  return (
    <section class="panel board-panel" aria-label="Board" aria-busy={!isSceneCurrent.value} tabIndex={-1}>
      <GameHeading shown={shown} />
      <div class="board-frame" tabIndex={0} role="group" aria-label="Board. The arrow keys step through the game.">
        <Board picture={picture} isFlipped={isFlipped.value} />
      </div>
      <p class="caption" aria-live="polite">
        {captionOf(shown)}
      </p>
      <div class="steps">
        {(["start", "back", "forward", "end"] as const).map((step) => (
          <Button key={step} icon={step} hint={stepHints[step]} isOff={!canStep(step)} onPress={() => takeStep(step)} />
        ))}
        <Button icon="flip" hint="Turn the board round (F)" onPress={() => (isFlipped.value = !isFlipped.value)} />
      </div>
      <Branches game={shown.game} move={shown.move} />
      <div class="fen">
        <input
          readOnly
          aria-label="FEN of this position"
          value={fen ?? ""}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button kind="small" icon="copy" isOff={fen === null} onPress={() => copy(fen ?? "", "the FEN")}>
          Copy FEN
        </Button>
      </div>
    </section>
  );
}

import { computed, effect, signal } from "@preact/signals";
import { select, view } from "../editor/editor";
import { shownMove } from "../editor/marks";
import { countBelow } from "../engine/places";
import type { Finding, Game, Move, Review } from "../engine/types";
import { askAboutText, isCurrent, review } from "./review";
import { chosen, spot } from "./spot";

/** What the board shows. It stays while the next one is being worked out. */
export interface Scene {
  /** From 1. */
  number: number;
  games: number;
  game: Game | null;
  /** Null at the start. */
  move: Move | null;
  /** Its position is shown instead of the move's. */
  finding: Finding | null;
}

export const scene = signal<Scene | null>(null);
export const isFlipped = signal(false);

const gameNumber = computed(() => Math.max(countBelow(review.value?.starts ?? [], spot.value.offset + 1), 1));
const loaded = signal<{ game: Game | null; number: number; review: Review } | null>(null);

effect(() => {
  const [found, number] = [review.value, gameNumber.value];
  if (!found || !isCurrent.value) return;
  const start = found.starts[number - 1];
  if (start === undefined) {
    loaded.value = { game: null, number, review: found };
    return;
  }
  void askAboutText(async (engine, reading) => ({ game: await engine.game(start, reading) })).then((answer) => {
    if (answer) loaded.value = { game: answer.game, number, review: found };
  });
});

export const isSceneCurrent = computed(
  () => isCurrent.value && loaded.value?.review === review.value && loaded.value.number === gameNumber.value,
);

function moveAt({ moves }: Game, offset: number): Move | undefined {
  return (
    moves.find(({ start, end }) => start <= offset && offset <= end) ??
    moves.findLast(({ lead, depth, endOfLine }) => lead < offset && (depth === 0 || offset <= endOfLine))
  );
}

effect(() => {
  if (!isSceneCurrent.value || !loaded.value) return;
  const { game, number, review: found } = loaded.value;
  const { offset, move: index, finding: picked } = spot.value;
  const move = (game && (index === undefined ? moveAt(game, offset) : game.moves[index ?? -1])) ?? null;
  // Who steps over a misspelled move wants to see it played.
  const showsFault = chosen.value?.fen && (picked === chosen.value || chosen.value.severity === "error");
  scene.value = { number, games: found.starts.length, game, move, finding: showsFault ? chosen.value : null };
  view.dispatch({ effects: shownMove.set.of(move ? [move] : []) });
});

/** The moves that answer this one, the line's own first. */
export function answersTo(game: Game, move: Move | null): Move[] {
  const index = move && game.moves.indexOf(move);
  return game.moves.filter(({ previous }) => previous === index).sort((one, other) => one.depth - other.depth);
}

export function moveBefore(game: Game, move: Move): Move | null {
  return game.moves[move.previous ?? -1] ?? null;
}

export function showMove(move: Move | null): void {
  const game = scene.value?.game;
  if (!game || !isSceneCurrent.value) return;
  const offset = move?.end ?? game.moves[0]?.lead ?? game.start;
  select({ start: offset, end: offset });
  spot.value = {
    offset: move?.start ?? offset,
    move: move && game.moves.indexOf(move),
    ...(!move && { finding: null }),
  };
}

export function showGame(number: number): void {
  const offset = review.value?.starts[number - 1];
  if (offset === undefined) return;
  select({ start: offset, end: offset });
  spot.value = { offset, move: null, finding: null };
}

function lastOfLine(game: Game, from: Move | null): Move | null {
  let [last, index] = [from, from && game.moves.indexOf(from)];
  game.moves.forEach((move, i) => {
    if (move.previous === index && move.depth === (from?.depth ?? 0)) [last, index] = [move, i];
  });
  return last;
}

function alternative(game: Game, move: Move | null, direction: 1 | -1): Move | undefined {
  const rivals = move ? answersTo(game, moveBefore(game, move)) : [];
  return move && rivals.length > 1 ? rivals.at((rivals.indexOf(move) + direction) % rivals.length) : undefined;
}

/** The move of the main line that this one's variation stands in for. */
function mainLineOf(game: Game, move: Move): Move | undefined {
  return game.moves.findLast(({ depth, start }) => depth === 0 && start < move.start);
}

/** Where each step leads. Null is the start, and undefined is nowhere. */
const steps = {
  start: (_game, move) => (move ? null : undefined),
  back: (game, move) => (move ? moveBefore(game, move) : undefined),
  forward: (game, move) => answersTo(game, move)[0],
  end: (game, move) => (lastOfLine(game, move) === move ? undefined : lastOfLine(game, move)),
  mainLine: (game, move) => (move && move.depth > 0 ? mainLineOf(game, move) : undefined),
  earlierVariation: (game, move) => alternative(game, move, -1),
  laterVariation: (game, move) => alternative(game, move, 1),
} satisfies Record<string, (game: Game, move: Move | null) => Move | null | undefined>;
export type Step = keyof typeof steps;

function targetOf(step: Step): Move | null | undefined {
  const { game, move = null, finding } = scene.value ?? {};
  if (!game) return undefined;
  // The board stands before the move of a warning.
  if (step === "forward" && move?.isPlayed && finding?.fen && finding.fen !== move.position.fen) return move;
  return steps[step](game, move);
}

export function canStep(step: Step): boolean {
  return targetOf(step) !== undefined;
}

export function takeStep(step: Step): void {
  const target = targetOf(step);
  if (target !== undefined) showMove(target);
}

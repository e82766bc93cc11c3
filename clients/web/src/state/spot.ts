import { computed, effect, signal } from "@preact/signals";
import { cursor, reveal, select } from "../editor/editor";
import type { Advice, Finding, Severity } from "../engine/types";
import { askAboutText, isCurrent, review } from "./review";
import { source } from "./source";

/** The search for what was played waits so long, so that it does not hold up the next keystroke. */
const adviceDelayMs = 150;

/** Where the user is looking. A move or a finding that is not named is the one at the offset. */
export interface Spot {
  offset: number;
  /** Its index in the game, or null for the start. */
  move?: number | null;
  finding?: Finding | null;
  isFromReport?: boolean;
}

export const spot = signal<Spot>({ offset: 0 });
cursor.subscribe((moved) => (spot.value = moved));

export const wantedSeverity = signal<Severity | null>(null);
/** The filter holds only while there are findings of both. */
export const onlySeverity = computed(() =>
  review.value?.errors && review.value.warnings ? wantedSeverity.value : null,
);
export const listed = computed(
  () => review.value?.findings.filter(({ severity }) => (onlySeverity.value ?? severity) === severity) ?? [],
);

export const chosen = computed<Finding | null>(() => {
  const { offset, finding } = spot.value;
  if (finding === null || (finding && listed.value.includes(finding))) return finding;
  const here = listed.value.filter(({ start, end }) => start <= offset && offset <= end);
  return here.sort((one, other) => one.end - one.start - (other.end - other.start))[0] ?? null;
});

export function chooseFinding(finding: Finding): void {
  select(finding);
  spot.value = { offset: finding.start, finding };
}

export function closeFinding(): void {
  spot.value = { ...spot.value, finding: null };
}

/** Goes round at either end. */
export function chooseNextFinding(direction: 1 | -1): void {
  const all = listed.value;
  const before = all.findLastIndex(({ start }) => start < spot.value.offset);
  const index = chosen.value ? all.indexOf(chosen.value) + direction : before + Math.max(direction, 0);
  const next = all.at(index % all.length);
  if (next) chooseFinding(next);
}

/** Until the first findings of a text come. */
let spotAtOpening: Spot | null = null;

// A text that has just been opened shows its first error at once. The cursor stays, so that no key replaces the move.
review.subscribe((found) => {
  if (!found) wantedSeverity.value = null;
  const first = found?.findings.find(({ severity }) => severity === "error") ?? found?.findings[0];
  if (first && spot.value === spotAtOpening) {
    reveal(first.start);
    spot.value = { offset: first.start, finding: first };
  }
  if (found) spotAtOpening = null;
});
source.subscribe(() => (spotAtOpening = cursor.peek()));

export function showReported(offset: number): void {
  select({ start: offset, end: offset });
  spot.value = { offset, finding: null, isFromReport: true };
}

const lastAdvice = signal<(Advice & { finding: Finding }) | null>(null);
export const advice = computed(() => (lastAdvice.value?.finding === chosen.value ? lastAdvice.value : null));

effect(() => {
  const finding = chosen.value;
  if (!finding?.game || !isCurrent.value) return undefined;
  const search = async (): Promise<void> => {
    const found = await askAboutText((engine, reading) => engine.advice(finding, reading));
    if (found) lastAdvice.value = { ...found, finding };
  };
  const timer = setTimeout(() => void search(), adviceDelayMs);
  return () => clearTimeout(timer);
});

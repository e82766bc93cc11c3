import { downloadText } from "../state/downloads";
import { isFlipped, scene, showGame, takeStep } from "../state/play";
import { redoStep, undoStep } from "../state/source";
import { chooseNextFinding } from "../state/spot";

const anywhere: Record<string, () => unknown> = {
  F8: () => chooseNextFinding(1),
  "Shift+F8": () => chooseNextFinding(-1),
  "Ctrl+s": downloadText,
};

const outsideFields: Record<string, () => unknown> = {
  "Ctrl+z": undoStep,
  "Ctrl+y": redoStep,
  "Ctrl+Shift+z": redoStep,
  ArrowLeft: () => takeStep("back"),
  ArrowRight: () => takeStep("forward"),
};

// Elsewhere these scroll the page.
const onBoard: Record<string, () => unknown> = {
  ArrowUp: () => takeStep("earlierVariation"),
  ArrowDown: () => takeStep("laterVariation"),
  Home: () => takeStep("start"),
  End: () => takeStep("end"),
  PageUp: () => showGame((scene.value?.number ?? 0) - 1),
  PageDown: () => showGame((scene.value?.number ?? 0) + 1),
  m: () => takeStep("mainLine"),
  f: () => (isFlipped.value = !isFlipped.value),
};

export function takeKey(event: KeyboardEvent): void {
  const { target, key } = event;
  if (event.defaultPrevented || event.altKey || !(target instanceof Element) || target.closest("dialog")) return;
  const name = `${event.ctrlKey || event.metaKey ? "Ctrl+" : ""}${event.shiftKey ? "Shift+" : ""}${key.length === 1 ? key.toLowerCase() : key}`;
  const isInField = target.closest(".cm-editor, input");
  const action =
    anywhere[name] ??
    (isInField ? undefined : (outsideFields[name] ?? (target.closest(".board-panel") ? onBoard[name] : undefined)));
  if (!action) return;
  event.preventDefault();
  action();
}

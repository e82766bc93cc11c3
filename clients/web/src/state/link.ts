import type { Text } from "@codemirror/state";
import { batch, effect } from "@preact/signals";
import { text } from "../editor/editor";
import type { Reading } from "../engine/types";
import { chooseForThisText, choices, defaultChoices, formats, reading } from "./choices";
import { copy, tell } from "./notice";
import { openText } from "./opening";
import { isSceneCurrent, scene } from "./play";
import { format } from "./review";

/** Some mail and chat programs cut a longer one. */
const mostLinkCharacters = 8000;
const words = ["language", "variant", "side"] as const;
const lists = { enable: "enable", disable: "disable", requireTags: "require-tags" } as const;
const listEntries = Object.entries(lists) as [keyof typeof lists, string][];

/** What the link in the address has opened. */
let shownLink: { text: Text; reading: Reading } | null = null;

/** All of it stands after the `#`, which a browser sends to no server. Null if it is too long. */
function linkTo(start: number, end: number): string | null {
  if (end - start > mostLinkCharacters) return null;
  const parts = new URLSearchParams();
  for (const key of words) if (choices.value[key] !== defaultChoices[key]) parts.set(key, choices.value[key]);
  for (const [key, name] of listEntries) if (choices.value[key].length > 0) parts.set(name, choices.value[key].join());
  parts.set(format.value, text.value.sliceString(start, end));
  // Mail and chat programs take these for formatting, or for the end of a sentence.
  const fields = parts.toString().replace(/\*|[._-]$/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  const link = new URL(`#${fields}`, location.href).href;
  return link.length <= mostLinkCharacters ? link : null;
}

export async function copyLink(): Promise<void> {
  if (!isSceneCurrent.value) return tell("The text is still being checked. Share it once that is done.");
  const whole = linkTo(0, text.value.length);
  const { game, number = 0 } = scene.value ?? {};
  const link = whole ?? (game && format.value !== "md" ? linkTo(game.start, game.end) : null);
  if (link === null)
    return tell("This game is too long for a link. Download it, and send the file.", { isProblem: true });
  await copy(
    link,
    whole ? "a link that holds this text" : `a link that holds game ${number}. The whole text is too long for one`,
  );
}

/** Returns whether the page's address holds a text. */
export function openLink(): boolean {
  const parts = new URLSearchParams(location.hash.slice(1));
  const extension = Object.keys(formats).find((name) => parts.has(name));
  if (extension === undefined) return false;
  const linked = { ...defaultChoices };
  for (const key of words) linked[key] = parts.get(key) ?? linked[key];
  for (const [key, name] of listEntries) linked[key] = parts.get(name)?.split(",").filter(Boolean) ?? [];
  const content = parts.get(extension) ?? "";
  const isShown = content === text.value.toString() && JSON.stringify(linked) === JSON.stringify(choices.value);
  batch(() => {
    if (!isShown && !openText(`linked.${extension}`, content)) return forgetLink();
    if (!isShown) chooseForThisText(linked);
    shownLink = { text: text.value, reading: reading.value };
  });
  return true;
}

function forgetLink(): void {
  shownLink = null;
  history.replaceState(null, "", location.pathname + location.search);
}

// The address must not go on naming a game that is no longer there.
effect(() => {
  const [shown, how] = [text.value, reading.value];
  if (shownLink && (shownLink.text !== shown || shownLink.reading !== how)) forgetLink();
});

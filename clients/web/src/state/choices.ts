import { computed, signal } from "@preact/signals";
import type { Catalogue, Choices, Format, Reading } from "../engine/types";

export const defaultChoices: Choices = {
  enable: [],
  disable: [],
  language: "",
  variant: "",
  side: "white",
  requireTags: [],
};
export const formats: Record<Format, string> = {
  pgn: "Games (PGN)",
  fen: "Positions (FEN)",
  epd: "Test positions (EPD)",
  md: "Markdown with games",
};

export const catalogue = signal<Catalogue | null>(null);
export const choices = signal(defaultChoices);
export const fileName = signal("");
export const namedEncoding = signal("");
export const reading = computed<Reading>(() => ({
  name: fileName.value,
  encoding: namedEncoding.value,
  choices: choices.value,
}));

export const stem = computed(() => fileName.value.replace(/\.\w+$/, ""));

/** What to go back to, where a finding's button has changed a choice that the next text may not want. */
let beforeThisText: Partial<Choices> = {};

export function chooseForThisText(setting: "language" | "variant", value: string): void {
  beforeThisText = { [setting]: choices.value[setting], ...beforeThisText };
  choices.value = { ...choices.value, [setting]: value };
}

export function endChoicesOfText(): void {
  choose(beforeThisText);
}

export function choose(more: Partial<Choices>): void {
  beforeThisText = Object.fromEntries(Object.entries(beforeThisText).filter(([setting]) => !(setting in more)));
  choices.value = { ...choices.value, ...more };
}

export function readAs(extension: string): void {
  fileName.value = `${stem.value}.${extension}`;
}

function isOnByDefault(group: string): boolean {
  return catalogue.value?.rules.some((rule) => rule.group === group && rule.isOn) ?? false;
}

export function isOn(group: string): boolean {
  if (group === "required") return choices.value.requireTags.length > 0;
  return isOnByDefault(group) ? !choices.value.disable.includes(group) : choices.value.enable.includes(group);
}

export function switchGroup(group: string, on: boolean): void {
  if (group === "required") return choose({ requireTags: on ? ["Event", "Date", "White", "Black"] : [] });
  const list = isOnByDefault(group) ? "disable" : "enable";
  const others = choices.value[list].filter((name) => name !== group);
  choose({ [list]: on === isOnByDefault(group) ? others : [...others, group] });
}

/** How many of the choices that bear on the findings differ from the defaults. */
export const changedChoices = computed(() => {
  const { enable, disable, language, variant, requireTags } = choices.value;
  return [...enable, ...disable, language, variant, requireTags[0]].filter(Boolean).length;
});

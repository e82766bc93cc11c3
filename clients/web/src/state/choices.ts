import { computed, signal } from "@preact/signals";
import type { Catalogue, Choices, Reading } from "../engine/types";

export const defaultChoices: Choices = {
  enable: [],
  disable: [],
  language: "",
  variant: "",
  encoding: "",
  side: "white",
  requireTags: [],
};
export const formats = {
  pgn: "Games (PGN)",
  fen: "Positions (FEN)",
  epd: "Test positions (EPD)",
  md: "Markdown with games",
};
export type Format = keyof typeof formats;

export const catalogue = signal<Catalogue | null>(null);
export const choices = signal(defaultChoices);
export const fileName = signal("");
export const reading = computed<Reading>(() => ({ name: fileName.value, choices: choices.value }));

export const stem = computed(() => fileName.value.replace(/\.\w+$/, ""));
export const format = computed<Format>(() => {
  const extension = fileName.value.slice(stem.value.length + 1).toLowerCase();
  return Object.hasOwn(formats, extension) ? (extension as Format) : "pgn";
});

export function choose(more: Partial<Choices>): void {
  choices.value = { ...choices.value, ...more };
}

export function readAs(extension: string): void {
  fileName.value = `${stem.value}.${extension}`;
}

function isOnByDefault(group: string): boolean {
  return catalogue.value?.rules.some((rule) => rule.group === group && rule.isOn) ?? false;
}

export function isOn(group: string): boolean {
  return isOnByDefault(group) ? !choices.value.disable.includes(group) : choices.value.enable.includes(group);
}

export function switchGroup(group: string, on: boolean): void {
  const list = isOnByDefault(group) ? "disable" : "enable";
  const others = choices.value[list].filter((name) => name !== group);
  choose({ [list]: on === isOnByDefault(group) ? others : [...others, group] });
}

/** How many of the choices that bear on the findings differ from the defaults. */
export const changedChoices = computed(() => {
  const { enable, disable, language, variant, encoding } = choices.value;
  return [...enable, ...disable, language, variant, encoding].filter(Boolean).length;
});

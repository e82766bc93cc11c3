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

/** What to go back to, where a link or a finding's button has made a choice that the next text may not want. */
export const beforeThisText = signal<Partial<Choices>>({});

export function chooseForThisText(more: Partial<Choices>): void {
  const before = Object.entries(choices.value).filter(([setting]) => setting in more);
  beforeThisText.value = { ...Object.fromEntries(before), ...beforeThisText.value };
  choices.value = { ...choices.value, ...more };
}

export function choose(more: Partial<Choices>): void {
  const kept = Object.entries(beforeThisText.value).filter(([setting]) => !(setting in more));
  beforeThisText.value = Object.fromEntries(kept);
  choices.value = { ...choices.value, ...more };
}

export function readAs(extension: string): void {
  fileName.value = `${stem.value}.${extension}`;
}

function isOnByDefault(group: string): boolean {
  return catalogue.value?.rules.some((rule) => rule.group === group && rule.isOn) ?? false;
}

function isNamed(group: string): boolean {
  return choices.value.enable.includes(group) || choices.value.disable.includes(group);
}

/** As it would be if its own name were in neither list. */
function isOnUnnamed(group: string): boolean {
  const around = catalogue.value?.taskGroups.filter(
    ({ name, otherGroups }) => otherGroups.includes(group) && isNamed(name),
  );
  const narrowest = around?.at(-1);
  return narrowest ? isOn(narrowest.name) : isOnByDefault(group);
}

export function isOn(group: string): boolean {
  if (group === "required") return choices.value.requireTags.length > 0;
  return isNamed(group) ? !choices.value.disable.includes(group) : isOnUnnamed(group);
}

export function switchGroup(group: string, on: boolean): void {
  if (group === "required") return choose({ requireTags: on ? ["Event", "Date", "White", "Black"] : [] });
  const reset = [group, ...groupsIn(group)];
  const [enable, disable] = [choices.value.enable, choices.value.disable].map((list) =>
    list.filter((name) => !reset.includes(name)),
  ) as [string[], string[]];
  if (on !== isOnUnnamed(group)) (on ? enable : disable).push(group);
  choose({ enable, disable });
}

/** The other groups whose rules this one has. */
export function groupsIn(group: string): string[] {
  return catalogue.value?.taskGroups.find(({ name }) => name === group)?.otherGroups ?? [];
}

/** How many of the choices that bear on the findings differ from the defaults. */
export const changedChoices = computed(() => {
  const { enable, disable, language, variant, requireTags } = choices.value;
  return [...enable, ...disable, language, variant, requireTags[0]].filter(Boolean).length;
});

import { StateEffect, type StateEffectType, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Stretch } from "../engine/types";

interface Marks {
  /** The stretches count in the new text, and hold until the next edit. */
  set: StateEffectType<Stretch[]>;
  field: StateField<DecorationSet>;
}

function marks(className: string): Marks {
  const set = StateEffect.define<Stretch[]>();
  const mark = Decoration.mark({ class: className });
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(marked, transaction) {
      const stretches = transaction.effects.find((effect) => effect.is(set))?.value;
      if (!stretches) return transaction.docChanged ? Decoration.none : marked;
      return Decoration.set(
        stretches.filter(({ start, end }) => start < end).map(({ start, end }) => mark.range(start, end)),
      );
    },
    provide: (self) => EditorView.decorations.from(self),
  });
  return { set, field };
}

export const shownMove = marks("shown-move");
export const changedText = marks("changed-text");

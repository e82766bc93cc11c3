import { HighlightStyle, StreamLanguage, type StringStream, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";

// Only for colours: what the text means is the engine's to say.
interface State {
  isInComment: boolean;
  depth: number;
}

function token(stream: StringStream, state: State): string | null {
  if (stream.sol() && stream.match(/^\[\w+ "/, false)) Object.assign(state, { isInComment: false, depth: 0 });
  if (state.isInComment || stream.eat("{")) {
    state.isInComment = !stream.skipTo("}");
    if (state.isInComment) stream.skipToEnd();
    else stream.next();
    return "comment";
  }
  if (stream.match(stream.sol() ? /^[;%].*/ : /^;.*/)) return "comment";
  if (stream.match(/^\[\w*/) || stream.eat("]")) return "meta";
  if (stream.match(/^"(?:[^"\\]|\\.)*"?/)) return "string";
  if (stream.match(/^(?:1-0|0-1|1\/2-1\/2|\*)/)) return "keyword";
  if (stream.match(/^\d+\.+/)) return "meta";
  if (stream.match(/^(?:\$\d+|[!?]+)/)) return "keyword";
  if (stream.eat("(")) state.depth += 1;
  else if (stream.eat(")")) return ((state.depth = Math.max(state.depth - 1, 0)), "emphasis");
  else if (!stream.match(/^[^\s{}()[\];!?$"]+/)) stream.next();
  return state.depth > 0 ? "emphasis" : null;
}

export const highlighting = [
  StreamLanguage.define<State>({ startState: () => ({ isInComment: false, depth: 0 }), token }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.comment, class: "pgn-comment" },
      { tag: tags.meta, class: "pgn-mark" },
      { tag: tags.string, class: "pgn-value" },
      { tag: tags.keyword, class: "pgn-verdict" },
      { tag: tags.emphasis, class: "pgn-variation" },
    ]),
  ),
];

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import test from "node:test";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";

await oniguruma.loadWASM(readFileSync(createRequire(import.meta.url).resolve("vscode-oniguruma/release/onig.wasm")));
const grammar = await new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async () => JSON.parse(readFileSync("syntaxes/pgn.json", "utf8")),
}).loadGrammar("source.pgn");

/** Each word that has a color, with the first part of its scope. */
function colors(text) {
  let state = textmate.INITIAL;
  return text.split("\n").flatMap((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    return tokens
      .filter((token) => token.scopes.length > 1)
      .map((token) => `${line.slice(token.startIndex, token.endIndex)}:${token.scopes.at(-1).split(".")[0]}`);
  });
}

test("a tag's value holds no moves or comments", () => {
  assert.deepEqual(colors('[Event "e4 {\\"x\\""] e4'), ["Event:entity", '"e4 {\\"x\\"":string', "e4:variable"]);
});

test("numbers, moves, annotations and results are told apart", () => {
  assert.deepEqual(colors("10...0-0 11.exd8=Q+!? $14 (Nbd2) 0-1"), [
    "10...:constant", "0-0:variable", "11.:constant", "exd8=Q+:variable", "!?:constant", "$14:constant",
    "Nbd2:variable", "0-1:keyword",
  ]);
});

test("a comment goes on over lines, and shows its commands", () => {
  assert.deepEqual(colors("{a\ne4 [%clk 0:01]} e5"), [
    "{:comment", "a:comment", "e4 :comment", "[%clk 0:01]:storage", "}:comment", "e5:variable",
  ]);
});

// Usage: node test/agreement.mjs FILE...    Opens each file on the built page, and holds its findings to the program's.
import assert from "node:assert/strict";
import { basename, dirname } from "node:path";
import { launch, pgnlint } from "./browser.mjs";

/** Runs in the page. It counts lines and columns in its own plain way, and not as the page does. */
function findingsAsListed() {
  const text = window.lastText.replace(/\r\n?/g, "\n");
  const lineStarts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  const place = (offset) => {
    const line = lineStarts.findLastIndex((start) => start <= offset);
    return [line + 1, Array.from(text.slice(lineStarts[line], offset)).length + 1];
  };
  const span = ({ start, end }) => [...place(start), ...place(end)];
  const { findings, errors, warnings } = window.lastReview;
  return {
    count: errors + warnings,
    findings: findings.map(({ rule, severity, game, message, notes, fen, fix, related, ...rest }) => ({
      ...{ span: span(rest), rule, severity, game, message, notes, fen },
      fix: fix && [fix.isSafe, ...fix.edits.map((edit) => [span(edit), edit.insert])],
      related: related.map((each) => [span(each), each.message]),
    })),
  };
}

function findingsOfProgram(path, flags) {
  const span = (each) => [each.line, each.column, each.end_line, each.end_column];
  const lines = pgnlint(["check", "--format", "jsonl", "--no-suggestions", ...flags, basename(path)], {
    cwd: dirname(path),
  });
  return String(lines)
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line))
    .map(({ rule, severity, game, message, notes, fen, fix, related, ...rest }) => ({
      ...{ span: span(rest), rule, severity, game, message, notes, fen },
      fix: fix && [fix.safe, ...fix.edits.map((edit) => [span(edit), edit.replacement])],
      related: related.map((each) => [span(each), each.message]),
    }));
}

/** Returns how many findings it has compared. `flags` are those that the page's options stand for. */
export async function assertAgreement(visit, path, flags = []) {
  await visit.open(path);
  assert.equal(await visit.page.locator(".editor-panel h2").textContent(), basename(path));
  const { count, findings } = await visit.page.evaluate(findingsAsListed);
  const expected = findingsOfProgram(path, flags);
  const seen = { error: 0, warning: 0 };
  assert.deepEqual(
    findings,
    expected.filter(({ severity }) => ++seen[severity] <= 1000),
    path,
  );
  assert.equal(count, expected.length, path);
  return findings.length;
}

if (process.argv[1] === import.meta.filename) {
  const site = await launch();
  const visit = await site.visit();
  let [same, findings] = [0, 0];
  for (const path of process.argv.slice(2)) {
    try {
      findings += await assertAgreement(visit, path);
      same += 1;
    } catch (error) {
      console.log(error);
      process.exitCode = 1;
    }
  }
  console.log(`${same} of ${process.argv.length - 2} files agree, with ${findings} findings`);
  await site.close();
}

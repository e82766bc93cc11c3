"""The corpus and the rule catalogue. With PGNLINT_UPDATE=1 the expected files are written anew: read the diff."""
import os
import re
import subprocess
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
CORPUS = sorted(path for path in (ROOT / "corpus").iterdir() if path.suffix != ".txt")
RULES = re.findall(r"^## (\S+)$", (ROOT / "docs/rules.md").read_text(), re.M)
MARKS, COLUMN = ["--between", "[pgn]", "[/pgn]"], ["--column", "pgn"]
EXAMPLE_OPTIONS = {"unclosed-mark": MARKS, "unopened-mark": MARKS, "broken-row": COLUMN, "missing-cell": COLUMN,
                   "repertoire-conflict": ["--side", "white"], "missing-required-tag": ["--require-tags", "White"],
                   "same-moves": ["--disable", "arbiter"]}


def assert_matches(path, text):
    if os.environ.get("PGNLINT_UPDATE"):
        path.write_text(text)
    assert text == path.read_text()


@pytest.mark.parametrize("path", CORPUS, ids=lambda path: path.name)
def test_report_and_final_positions(pgnlint, path):
    check = pgnlint("check", "--no-config", path.name, cwd=path.parent)
    fen = pgnlint("fen", "--no-config", "--final", path.name, cwd=path.parent)
    report = f"{check.out}-- check: status {check.returncode}; fen --final: status {fen.returncode}\n{fen.out}"
    assert_matches(path.with_suffix(".txt"), report)


@pytest.mark.parametrize("command", [["check", "--fix"], ["check", "--fix", "--unsafe-fixes"], ["fmt"]], ids=" ".join)
def test_rewriting_keeps_every_position_and_settles(pgnlint, write, command):
    copies = [write(path.name, path.read_bytes()) for path in CORPUS]
    positions = pgnlint("fen", "--variations", "--partial", *copies).out
    pgnlint(*command, ".", status=1)
    once = [copy.read_bytes() for copy in copies]
    assert once != [path.read_bytes() for path in CORPUS]
    assert pgnlint("fen", "--variations", "--partial", *copies).out == positions
    pgnlint(*command, ".", status=1)
    assert [copy.read_bytes() for copy in copies] == once


def test_the_rule_reference_is_current(pgnlint):
    assert_matches(ROOT / "docs/rules.md", pgnlint("rules", "--format", "markdown", status=0).out)


@pytest.mark.parametrize("rule", RULES)
def test_examples_of_each_rule(pgnlint, write, rule):
    text = pgnlint("rules", rule, status=0).out
    kind, wrong, right = re.search(r"\nWrong(.*?):\n\n(.*)\n\nRight.*?:\n\n(.*)\n", text, re.S).groups()
    name = "positions.epd" if " bm " in wrong else "page.txt" if "group embedded" in text else "game.pgn"
    for example, expected in (wrong, {rule}), (right, set()):
        example = textwrap.dedent(example)
        write(name, subprocess.run(["bash", "-c", example], capture_output=True).stdout if kind else example)
        enabled = "export" if "group export" in text else rule
        assert set(pgnlint.rules(name, "--enable", enabled, *EXAMPLE_OPTIONS.get(rule, []))) == expected


def test_the_library_example():
    program = os.environ.get("PGNLINT_EXAMPLE", ROOT / "build/tests/example")
    done = subprocess.run([program], input="1. nf3 1-0", capture_output=True, text=True, check=True)
    assert done.stdout.splitlines() == [
        "1:4: `nf3` has a letter in the wrong case: write `Nf3`",
        "1-0 rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1",
        "e4 is one of 20 first moves, and skips e3",
    ]


def test_the_library_example_that_adds_a_variation():
    program = f"{os.environ.get('PGNLINT_EXAMPLE', ROOT / 'build/tests/example')}_add_variation"
    done = subprocess.run([program], input="e4 f6 Qh5+ *\n\ne4 Ke7 *\n", capture_output=True, text=True, check=True)
    assert re.search(r"\n1. e4 f6 2. Qh5\+ \(2. \w+ {Also legal.}\) \*\n\ne4 Ke7 \*\n$", done.stdout)
    assert done.stderr.startswith("3: `Ke7` is illegal")


def test_the_readmes_first_command_works_in_a_clone(pgnlint):
    words = re.search(r"```sh\nscripts/run ([^#]*)#", (ROOT / "README.md").read_text()).group(1).split()
    assert "checked 1 game" in pgnlint(*words, cwd=ROOT, status=0).err


def test_the_readme_shows_a_real_report(pgnlint):
    readme = (ROOT / "README.md").read_text()
    path, shown = re.search(r"\$ scripts/run check (\S+)\n(.*?)```", readme, re.S).groups()
    done = pgnlint("check", path, cwd=ROOT)
    assert done.out + done.err == shown

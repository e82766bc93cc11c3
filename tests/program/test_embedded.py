"""Games inside other files: where they are found, and how findings and fixes lead back to the host."""
import csv
import gzip
import io
import re
import zipfile
from pathlib import Path

import pytest

COLUMN, MARKS, LINES = ["--column", "pgn"], ["--between", "[pgn]", "[/pgn]"], ["--one-per-line"]
FEN = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"
GAME = '[White "Arvel, Tom"]\n[Black "Ökrin"]\n\n1. e4 {a; b} e5\n2. Ke3'


def table(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def marked_texts(pgnlint, write, name, text, *words):
    """Each finding's rule, and the host's text between its start and its end, by line and by byte."""
    data = write(name, text).read_bytes()
    lines = re.split("\r\n|\r|\n", data.decode("utf-8-sig"))
    found = []
    for each in pgnlint.rows("check", *words, name):
        marked = data[each["offset"]:each["end_offset"]].decode()
        assert lines[each["line"] - 1][each["column"] - 1:].startswith(marked.splitlines()[0])
        found.append((each["rule"], marked))
    return found


ROWS = [["id", "Name", "PGN", "note"], [1, "Sound, so far", "1. d4 d5", ""], [2, 'The "king" walk', GAME, "é\nx"],
        [3, "", FEN, ""], [4, "empty", "", ""]]
HOSTS = {
    "commas": ("a.csv", table(ROWS), COLUMN),
    "semicolons, a mark and a title": ("a.csv", "\ufeffPGN;;;\r\n;;;\r\n" + table(ROWS, delimiter=";"), COLUMN),
    "Excel's hint": ("a.csv", "sep=;\n" + table(ROWS, delimiter=";", quoting=csv.QUOTE_ALL), COLUMN),
    "tabs and lone CRs": ("a.tsv", table(ROWS, delimiter="\t", lineterminator="\r\n").replace("\r\n", "\r"), COLUMN),
    "one column": ("a.txt", table([row[2:3] for row in ROWS]), COLUMN),
    "marks": ("a.html", f"<html>é [pgn]1. d4 d5[/pgn] [pgn]\n{GAME}\n[/pgn][pgn][/pgn] [pgn] {FEN} [/pgn]", MARKS),
    "two pairs": ("a.tex", f"\\line[1. d4 d5] <g>{GAME}</g> \\fen{{{FEN.replace(' ', chr(10), 1)}}} {{}}",
                  ["--between", "\\line[", "]", "--between", "<g>", "</g>", "--between", "\\fen{", "}"]),
    "lines": ("a.pgn", f"# Ours\n1. d4 d5\n\n{GAME.replace(chr(10), ' ')}\r\n{FEN}", LINES),
    "fences": ("a.md", f"1. e5\n\n```pgn\n1. d4 d5\n```\n```\n1. e5\n```\n~~~~ PGN title\n{GAME}\n~~~~\n"
                       f"````md\n```pgn\n1. e5\n```\n````\n\n    ```pgn\n    1. e5\n    ```\n\n```fen\n{FEN}\n```", []),
    "fences in a list and a quotation": (
        "a.md", "- ```pgn\n  1. d4\n  d5\n  ```\n\n> ```{.pgn}\n> " + GAME.replace("\n", "\r\n> ")
        + f"\n> ```\n\n```pgn\n{FEN}\n```\n", []),
    "fences and marks": ("a.md", f"[pgn]1. d4 d5[/pgn]\n```pgn\n{GAME}\n```\n[pgn]{FEN}[/pgn]", MARKS),
}


@pytest.mark.parametrize("host", HOSTS)
def test_every_host_gives_the_same_games(pgnlint, write, host):
    name, text, words = HOSTS[host]
    assert marked_texts(pgnlint, write, name, text, *words) == [("illegal-move", "Ke3")]
    assert pgnlint.rows("check", *words, name)[0]["game"] == 2
    rows = pgnlint.rows("games", "--partial", "--fields", "game,White,moves,start_fen", *words, name, status=1)
    assert [(row["game"], row["White"], row["moves"]) for row in rows] == [
        (1, None, "d4 d5"), (2, "Arvel, Tom", "e4 e5"), (3, None, "")]
    assert rows[2]["start_fen"] == FEN


@pytest.mark.parametrize("host", HOSTS)
def test_a_fix_changes_nothing_else_in_the_host(pgnlint, write, host):
    name, text, words = HOSTS[host]
    sound = text.replace("Ke3", "Nf3")
    path = write(name, sound.replace("Nf3", "nf3").replace("1. d4", "1. D4").replace("4K3", "4K12"))
    assert pgnlint("check", "--diff", *words, name, status=1).out.count("\n+") > 1
    pgnlint("check", "--fix", "--unsafe-fixes", *words, name, status=0)
    assert path.read_bytes() == sound.encode()


@pytest.mark.parametrize("host", HOSTS)
def test_fmt_writes_the_games_out_and_leaves_the_host(pgnlint, write, host):
    name, text, words = HOSTS[host]
    path = write(name, text.replace("Ke3", "Nf3"))
    before = path.read_bytes()
    assert "never rewrites" in pgnlint("fmt", *words, name, status=2).err
    assert pgnlint("fmt", "-o", "out.pgn", *words, name, status=0).err.startswith("formatted 3 games")
    assert path.read_bytes() == before
    assert pgnlint("fen", "out.pgn").out == pgnlint("fen", *words, name).out
    assert pgnlint.rules("--enable", "export", "out.pgn") == []


def test_fmt_ends_an_invalid_game_that_has_no_result(pgnlint):
    done = pgnlint("fmt", *LINES, "-", stdin="1. e5\n1. e4 e4", status=1)
    assert done.out == "1. e5\n*\n\n1. e4 e4\n*\n\n"


@pytest.mark.parametrize("before, after", [
    ("1,[White Arvel]\n", '1,"[White ""Arvel""]"\n'),
    ('1,"[White Arvel]\ne4"\n', '1,"[White ""Arvel""]\ne4"\n'),
    ('1,[Event "?"] [White Arvel]\n', '1,[Event "?"] [White "Arvel"]\n')])
def test_a_fix_is_quoted_as_the_table_needs(pgnlint, write, before, after):
    path = write("a.csv", "id,pgn\n" + before)
    [finding] = pgnlint.rows("check", *COLUMN, "a.csv")
    [edit] = finding["fix"]["edits"]
    line = before.splitlines()[0]
    assert after.startswith(line[:edit["column"] - 1] + edit["replacement"] + line[edit["end_column"] - 1:])
    pgnlint("check", "--fix", *COLUMN, "a.csv", status=0)
    assert path.read_text() == "id,pgn\n" + after


def test_a_fix_that_would_close_the_mark_is_not_offered(pgnlint, write):
    path = write("a.tex", "\\line{1. e4 (1. d4 1-0) e5 2. nf3}")
    words = ["--between", "\\line{", "}", "a.tex"]
    assert [each["fix"] is None for each in pgnlint.rows("check", *words)] == [True, False]
    pgnlint("check", "--fix", *words, status=1)
    assert path.read_text() == "\\line{1. e4 (1. d4 1-0) e5 2. Nf3}"


@pytest.mark.parametrize("name, text, words, rule, marked", [
    ("a.txt", "[pgn]1. e4\n\nprose [pgn]1. d4[/pgn]", MARKS, "unclosed-mark", "[pgn]"),
    ("a.txt", "[pgn]1. d4[/pgn] [pgn]1. e4", MARKS, "unclosed-mark", "[pgn]"),
    ("a.txt", "[pgn height=4]1. e4[/pgn] [pgn]1. d4[/pgn]", MARKS, "unopened-mark", "[/pgn]"),
    ("a.md", "```pgn\n1. e4\n\nProse.\n\n```pgn\n1. d4\n```\n", [], "unclosed-mark", "```pgn"),
    ("a.md", "```pgn\n1. d4\n```\n\n~~~pgn\n1. e4\n\nProse.", [], "unclosed-mark", "~~~pgn"),
    ("a.csv", 'id,pgn\n1,"1. e4\ne5\n2,"1. d4"\n', COLUMN, "unclosed-mark", '"1. e4'),
    ("a.csv", 'id,pgn\n2,1. d4\n1,"1. e4\ne5\n', COLUMN, "unclosed-mark", '"1. e4'),
    ("a.csv", 'id,pgn\n1,"[White "A"]\n1. e4"\n2,1. d4', COLUMN, "broken-row", '"[White "A"]'),
    ("a.csv", "id,pgn\n1,1. e4 {a, b} e5\n2,1. d4,,\n", COLUMN, "broken-row", "1,1. e4 {a, b} e5"),
    ("a.tsv", 'name\tpgn\nA 1. e4\n"B\t1. d4\n', COLUMN, "missing-cell", "A 1. e4"),
    ("a.tsv", 'name\tpgn\nA\tto do\n"B" game\t1. d4\n', COLUMN, "not-pgn", "to do")])
def test_a_fault_of_the_host_is_one_finding_and_costs_no_other_game(pgnlint, write, name, text, words, rule, marked):
    assert marked_texts(pgnlint, write, name, text, *words) == [(rule, marked)]
    assert [row["moves"] for row in pgnlint.rows("games", *words, name)] == ["d4"]
    pgnlint("check", "--fix", *words, name, status=1)
    assert Path(name).read_text() == text


@pytest.mark.parametrize("name, content, says", [
    ("a.csv", "My lines\neco,name,moves\nA00,x,1. a3\n", "no column is named `pgn`: the header has `eco`, `name` and"),
    ("a.csv", "id,type,moves\n1,pgn,1. a3\n", "no column is named"),
    ("a.csv", "", "no header"), ("a.csv", "Pgn,PGN\n", "both named"), ("a.xlsx", b"PK\3\4" + bytes(40), "as CSV")])
def test_a_table_that_cannot_be_read(pgnlint, write, name, content, says):
    assert says in pgnlint("check", *COLUMN, write(name, content), status=2).err


def test_marks_that_no_file_has_are_named(pgnlint):
    assert "no file has the marks" in pgnlint("check", *MARKS, "-", stdin="[PGN]1. e5[/PGN]").err


def test_the_report_shows_the_hosts_own_line(pgnlint):
    out = pgnlint("check", *COLUMN, "-", stdin='id,pgn\n7,"[White ""A""] 1. e5"').out
    assert '2 | 7,"[White ""A""] 1. e5"\n  |                     ^^\n' in out


def test_a_table_in_any_encoding_or_archive(pgnlint, write):
    text = table([["Züge"], ["1. e4 {é} e5 2. nf3"]])
    write("a.csv", text.encode("cp1252"))
    write("b.tsv", text.encode("utf-16"))
    write("c.csv.gz", gzip.compress(text.encode()))
    with zipfile.ZipFile("d.zip", "w") as archive:
        archive.writestr("d.csv", text)
    found = pgnlint.rows("check", "--column", "ZÜGE", ".", "d.zip")
    assert [(each["rule"], each["line"], each["column"]) for each in found] == [("letter-case", 2, 17)] * 4
    pgnlint("check", "--fix", "--column", "ZÜGE", "b.tsv", status=0)
    assert Path("b.tsv").read_bytes() == text.replace("nf3", "Nf3").encode("utf-16")


def test_a_pgn_file_is_no_host(pgnlint, write):
    write("a.pgn", "1. e5 *")
    write("b.md", '[Event "?"]\n\n1. e5 *')
    for words in MARKS, COLUMN:
        assert pgnlint.rules(*words, "a.pgn", "b.md") == ["illegal-move"] * 2


def test_a_folder_search_takes_no_markdown_unasked(pgnlint, write):
    write("a.pgn", "1. e4 *")
    write("b.md", "```pgn\n1. e5\n```")
    assert pgnlint.rules(status=0) == []


def test_games_count_through_a_large_table(pgnlint, write):
    write("a.csv", table([["id", "pgn"]] + [[i, f'[Round "{i}"]\n\n1. e4 e5'] for i in range(1, 30001)]))
    for threads in "1", "3":
        rows = pgnlint.rows("games", "--shard", "6/7", "--fields", "game,Round,line", "--threads", threads,
                            *COLUMN, ".")
        assert rows == [{"game": i, "Round": str(i), "line": 3 * i - 1} for i in range(7, 30001, 7)]


def test_a_mark_that_stays_open_past_the_limit(pgnlint):
    done = pgnlint("check", *MARKS, "-", stdin=b"\n[pgn]1. e5[/pgn]\n[pgn]" + b"x" * (65 << 20), status=2)
    assert "illegal-move" in done.out and "mark at line 3" in done.err and "64 MiB" in done.err


@pytest.mark.parametrize("words", [COLUMN + LINES, COLUMN + MARKS, ["--between", "", "x"], ["--column="],
                                   ["--between", "x"]], ids=" ".join)
def test_wrong_usage(pgnlint, words):
    pgnlint("check", "-", *words, status=2)


@pytest.mark.parametrize("name, text, words", [
    ("a.csv", "pgn\n1. d4\n1. e5 {a, pgn, b}\n", COLUMN),
    ("a.csv", "Openings,PGN,\n\neco,name,pgn\nA,x,1. d4\nB\nC,y,1. e5\n", COLUMN),
    ("a.csv", "1. e4 for all, by Arvel\nname,pgn\nx,1. d4\ny,1. e5\n", COLUMN),
    ("a.tsv", 'name\tpgn\n"Open\t1. d4\nC 12"\t1. e5\n', COLUMN),
    ("a.mdx", "<Tabs>\n  <Tab>\n    ```pgn\n    1. d4\n    ```\n  </Tab>\n</Tabs>\n```pgn\n1. e5\n```", []),
    ("a.md", "!!! note\n\n    ```pgn\n    1. d4\n    ```\n\n```pgn\n1. e5\n```", []),
    ("a.md", "Write `[pgn]` and `[/pgn]`: [pgn]1. d4[/pgn] [pgn]1. e5[/pgn]", MARKS),
    ("a.md", '[White "A"]\n\n1. d4 *\n\n1. e5 *', []),
    ("a.html", "<!-- 1. d4 --> <!-- 1. e5 -->", ["--between", "<!--", "-->"]),
    ("a.txt", "-- 1. d4 -- and -- 1. e5 --", ["--between", "--", "--"]),
    ("a.tex", "% \\line{old}\n\\def\\my#1{\\line{#1}} 5\\% \\line{1. d4}\\line{1. e5}", ["--between", "\\line{", "}"])])
def test_what_stands_around_the_games_hides_none(pgnlint, write, name, text, words):
    assert marked_texts(pgnlint, write, name, text, *words) == [("illegal-move", "e5")]
    assert [row["moves"] for row in pgnlint.rows("games", *words, name)] == ["d4"]


def test_tex_keeps_its_own_signs(pgnlint, write):
    text = "\\g{f3 e5 g4 Qh4} \\g{f3 e5 g4 Qh4\\#} \\g{e4 +-} \\g{" + FEN.replace(" ", " \n   ", 1) + "} \\g{nf3}"
    path = write("a.tex", text)
    assert len(pgnlint.rules("--between", "\\g{", "}", "a.tex")) == 3
    pgnlint("check", "--fix", "--between", "\\g{", "}", "a.tex", status=1)
    assert path.read_text() == text.replace("nf3", "Nf3")


def test_marks_for_a_whole_repository_swallow_no_other_file(pgnlint, write):
    write("pgnlint.toml", 'include = ["*.md", "*.csv"]\nbetween = [["[pgn]", "[/pgn]"]]')
    write("a.md", "[pgn]1. e5[/pgn]")
    write("b.csv", "name,moves\nx,none\n")
    assert pgnlint.rules() == ["illegal-move", "not-pgn"]
    assert pgnlint.rules(*COLUMN, "a.md") == pgnlint.rules("-", stdin="1. e5 *") == ["illegal-move"]
    assert pgnlint("fmt", "-", stdin="1. e4 *").out.endswith("1. e4 *\n\n")
    assert pgnlint("fmt", "--stdin-filename", "a.md", "-", stdin="[pgn]1. e4[/pgn]", status=2).out == ""

import gzip
import json
import os
import re
import urllib.parse
import xml.etree.ElementTree as xml

import pytest
from conftest import IS_WINDOWS

ODD_NAME = "a b,%#'&é ##[x].pgn" if IS_WINDOWS else '::a b,%#"<é>\n##[x].pgn'
ODD_GAMES = ('[White "\x1b[31m<b>&##[error]"]\n[Event "a"b]]>"]\n\n1. nf3 {%0A\r::error::x} e5 2. \0{0}\ufffe *\n\n'
             "::warning::[link](x)\n\n" + '[Event "Twin"] 1. Ke2 *\n' * 2).encode() + b"\xff\n"
FORMATS = ["pretty", "concise", "jsonl", "github", "sarif", "gitlab", "junit"]


@pytest.fixture
def report(pgnlint, write):
    path = write(ODD_NAME, ODD_GAMES).absolute()
    return lambda format: pgnlint("check", "--format", format, path, status=1).stdout.decode()


@pytest.fixture
def findings(report):
    return [json.loads(line) for line in report("jsonl").splitlines()]


@pytest.mark.parametrize("format", FORMATS)
def test_text_from_a_file_stays_text(pgnlint, write, format):
    out = pgnlint("check", "--format", format, write(ODD_NAME, ODD_GAMES), status=1).stdout.decode()
    assert "##[" not in out and not re.search("[\0-\t\v-\x1f\x7f-\x9f\ufffe]", out)
    commands = [line for line in out.splitlines() if line.lstrip().startswith("::")]
    assert commands == (out.splitlines() if format == "github" else [])


def test_jsonl_has_every_field(pgnlint):
    assert pgnlint.rows("check", "-", "--stdin-filename", "a.pgn", stdin="{é} 1. nf3 *") == [dict(
        file="a.pgn", line=1, column=8, end_line=1, end_column=11, game=1, rule="letter-case", severity="warning",
        message="`nf3` has a letter in the wrong case: write `Nf3`", notes=[], suggestions=[],
        offset=8, end_offset=11, related=[],
        fen="rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        fix=dict(safe=True, edits=[dict(line=1, column=8, end_line=1, end_column=11, replacement="Nf3")]))]
    assert pgnlint.rows("check", "-", stdin="Title\n1. e4 *")[0]["game"] is None


def test_offsets_count_the_file_s_own_bytes(pgnlint, write):
    games = ("\ufeff" + '[White "é"]\r\n1. e4 *\r\n' * 30_000 + "1. d4 e6 2. Nd2 Bb4 3. Ndf3 *").encode()
    for path in write("a.pgn", games), write("a.pgn.gz", gzip.compress(games)):
        (finding,) = pgnlint.rows("check", path)
        spans = finding, *finding["related"]
        assert [games[span["offset"]:span["end_offset"]] for span in spans] == [b"Ndf3", b"Bb4"]
    converted, plain = write("wide.pgn", "1. Ke2 *".encode("utf-16")), write("plain.pgn", "1. Ke2 *")
    assert [finding["offset"] for finding in pgnlint.rows("check", converted, plain)] == [None, None, 3]


def test_sarif_has_related_locations(pgnlint):
    log = json.loads(pgnlint("check", "--format", "sarif", "-", stdin="1. d4 e6 2. Nd2 Bb4\n3. Ndf3 *").out)
    (related,) = log["runs"][0]["results"][0]["relatedLocations"]
    assert related["physicalLocation"]["region"] == dict(startLine=1, startColumn=17, endLine=1, endColumn=20)
    assert related["message"]["text"] == "the bishop came to b4 with `2... Bb4`"


@pytest.mark.posix("a colon in a name")
def test_github(pgnlint, write):
    out = pgnlint("check", "--format", "github", write("a/b,c:%.pgn", "1. Nxf3 *").absolute()).out
    assert out == ("::warning file=a/b%2Cc%3A%25.pgn,line=1,col=4,endColumn=7,title=false-capture-mark::"
                   "a/b,c:%25.pgn:1:4: `Nxf3` captures nothing, for f3 is empty: write `Nf3`%0A"
                   "if the mark is right, then this move or an earlier one is miswritten\n")


def test_sarif(report, findings):
    log = json.loads(report("sarif"))
    (run,) = log["runs"]
    assert (log["version"], run["columnKind"], len(run["results"])) == ("2.1.0", "unicodeCodePoints", len(findings))
    for result, finding in zip(run["results"], findings):
        rule = run["tool"]["driver"]["rules"][result["ruleIndex"]]
        assert rule["id"] == result["ruleId"] == finding["rule"] and result["level"] == finding["severity"]
        assert all(0 < len(rule[key]["text"]) <= 1024 for key in ("shortDescription", "fullDescription", "help"))
        place = result["locations"][0]["physicalLocation"]
        assert re.fullmatch(r"[\w%.~/-]+", place["artifactLocation"]["uri"], re.A)
        assert urllib.parse.unquote(place["artifactLocation"]["uri"]) == ODD_NAME
        assert list(place["region"].values()) == [finding[key] for key in ("line", "column", "end_line", "end_column")]
        assert "](" not in result["message"]["text"] and ("fixes" in result) == bool(finding["fix"])


def test_gitlab(report, findings):
    entries = json.loads(report("gitlab"))
    assert [(entry["check_name"], entry["location"]["path"], entry["location"]["lines"]["begin"])
            for entry in entries] == [(finding["rule"], ODD_NAME, finding["line"]) for finding in findings]
    assert len({entry["fingerprint"] for entry in entries}) == len(findings)


def test_junit(report, findings):
    cases = xml.fromstring(report("junit")).findall("testsuite/testcase")
    assert [case.find("failure").get("type") for case in cases] == [finding["severity"] for finding in findings]
    assert len({case.get("name") for case in cases}) == len(findings)


def test_reports_without_findings_are_valid(pgnlint):
    def out(format):
        return pgnlint("check", "--format", format, "-", stdin="*", status=0).out

    assert json.loads(out("gitlab")) == [] and json.loads(out("sarif"))["runs"][0]["results"] == []
    assert [list(case) for case in xml.fromstring(out("junit")).iter("testcase")] == [[]]
    assert out("github") == ""


def test_fingerprints_survive_games_above(pgnlint, write):
    def fingerprints(text):
        entries = json.loads(pgnlint("check", "--format", "gitlab", write("a.pgn", text)).out)
        return [entry["fingerprint"] for entry in entries]

    old = '[Round "1"]\n1. Ke2 *\n'
    assert fingerprints('[Round "2"]\n1. Ke2 *\n' + old)[1:] == fingerprints(old)


def test_the_editor_pattern_reads_the_concise_format(pgnlint):
    (task,) = json.loads((pgnlint.root / "docs/examples/tasks.json").read_text())["tasks"]
    pattern = task["problemMatcher"]["pattern"]
    match = re.match(pattern["regexp"], pgnlint("check", "--format", "concise", "-", stdin="\n1. Ke2 *").out)
    assert [match[pattern[key]] for key in ("line", "column", "severity", "code")] == [
        "2", "4", "error", "illegal-move"]


def test_a_baseline_leaves_only_new_findings(pgnlint, write):
    old = '[Round "1"]\n1. nf3 Ke7 *\n'
    write("games/a.pgn", old)
    pgnlint("check", "--write-baseline", "baseline.json", status=0)
    write("games/a.pgn", ('[Round "2"]\n1. nf3 *\n' + old).replace("\n", "\r\n"))
    os.chdir("games")
    assert [row["line"] for row in pgnlint.rows("check", "--baseline", "../baseline.json", status=1)] == [2]
    write("a.pgn", old * 2)
    assert [row["game"] for row in pgnlint.rows("check", "--baseline", "../baseline.json")] == [2, 2]


def test_a_stored_baseline_of_version_1_still_holds(pgnlint):
    stored = pgnlint.root / "tests/program/stored"
    assert len(pgnlint.rules("--no-config", cwd=stored)) == 4
    assert pgnlint.rules("--no-config", "--baseline", "baseline-1.json", cwd=stored, status=0) == []


@pytest.mark.parametrize("text, says", [
    ('{"version": 2}', "newer"), ("[]", "no baseline"), ("{", "not valid JSON"),
    ('{"version": 1, "findings": [{"file": "a"}]}', "no baseline")])
def test_a_bad_baseline_is_refused(pgnlint, write, text, says):
    assert says in pgnlint("check", "-", "--baseline", write("baseline.json", text), status=2).err

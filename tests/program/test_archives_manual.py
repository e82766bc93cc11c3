"""The commands of docs/archives.md do what it says."""
import re
import subprocess
from pathlib import Path

from dump import dump

MANUAL = (Path(__file__).resolve().parents[2] / "docs" / "archives.md").read_text()
ENDING = ('[White "Arwel"]\n[WhiteFideId "7"]\n[Date "2001.02.03"]\n'
          '[FEN "4k3/p6r/8/8/8/8/8/R3K3 w - - 0 1"]\n\n1. Ra2 *\n\n')


def test_the_recipes(pgnlint, write):
    write("all.pgn", dump(20) + '[White "Arvel"] [WhiteFideId "7"] [FEN "4k3/8/8/8/8/8/8/Q3K3 w - - 0 1"] Ke2 *\n')
    write("week.pgn", dump(40) + ENDING + "1. e5 *\n")
    write("annotated.pgn", dump(1).replace("0:00:59] }", "0:00:59] Best. }"))
    write("names.tsv", "Arwel\tArvel\n")
    write("openings/a.tsv", "eco\tname\tpgn\nB00\tKing's Pawn\t1. e4\nA40\tQueen's Pawn\t1. d4\n")
    for command in re.findall(r"```sh\n(.*?)```", MANUAL, re.S):
        done = subprocess.run(["bash", "-c", f'pgnlint() {{ "$0" "$@"; }}\n{command}', pgnlint.path])
        assert done.returncode == ("week.pgn" in command), command

    def count(path):
        return len(pgnlint.rows("games", path))

    assert (count("all.pgn"), count("left-out-52.pgn"), count("best.pgn"), count("copies.pgn")) == (42, 20, 42, 1)
    assert "Arwel\tArvel" in Path("proposed-names.tsv").read_text().splitlines()
    assert "1. e5" in Path("left-out-52.pgn").read_text() and "Arwel" not in Path("best.pgn").read_text()
    assert "Best." in Path("best.pgn").read_text() and Path("rook-endings.pgn").read_text() == ENDING
    assert {path.name: count(path) for path in Path("by-eco").iterdir()} == {
        "A00.pgn": 20, "A40.pgn": 10, "B00.pgn": 10, "unknown.pgn": 2}
    assert Path("book.pgn").read_text().split(" *\n\n") == [
        "1. c4 c5 2. Nc3 Nc6 3. g3 g6 4. Bg2 Bg7", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6",
        "1. d4 d5 2. c4 dxc4 3. Qa4+ Bd7 4. Qxc4 e6", ""]
    assert len(Path("moves.txt").read_text().split("\n\n")) == 41
    assert count("repertoire.pgn") == 1 and count("lines.pgn") == 4


def test_the_table_for_pgn_extract_has_only_real_options(pgnlint):
    ours = "".join(line.split(" | ")[-1] for line in MANUAL.split("## Coming from")[1].splitlines() if " | " in line)
    known = pgnlint("generate", "bash").out + " --help --version "
    named = set(re.findall(r"--[a-z][a-z-]*", ours))
    assert len(named) > 20 and [name for name in named if not re.search(name + r"\b", known)] == []

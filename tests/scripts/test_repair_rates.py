import json
import os
import subprocess

from conftest import ROOT

MOVES = "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4 exd4 cxd4 Bb4+ Bd2 Bxd2+ Nbxd2 d5 exd5 Nxd5 Qb3 Nce7 O-O O-O Rfe1 c6 a4 Qc7 " \
        "Rac1 Nf4 Ng5 Neg6"


def test_it_counts_what_comes_back_and_what_does_not(pgnlint, write):
    write("games.pgn", f"{MOVES} *\n")
    lost = MOVES.replace("a4", "a3")  # It is legal, so only the truth shows the slip.
    sheets = [("1_0", MOVES.replace("Nf3", "Nf4")), ("1_1", lost)]
    write("sheets.jsonl", "".join(json.dumps({"sheet": name, "written": moves, "played": MOVES}) + "\n"
                                  for name, moves in sheets))
    done = subprocess.run([ROOT / "scripts" / "repair-rates", "games.pgn", "--sheets", "sheets.jsonl", "--count", "1"],
                          capture_output=True, text=True, check=True, env={**os.environ, "PGNLINT": pgnlint.path})
    for line in ("real sheets, whole: 1 of 2", "real sheets, each slip: 1 of 2", "a move written twice, whole: 1 of 1",
                 "real sheets, first suggestion: 1 of 2", "random moves, mended: 0 of 1"):
        assert line in done.stdout

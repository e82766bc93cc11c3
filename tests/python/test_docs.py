"""The examples of docs/python.md and the README, as they stand there."""
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import duckdb
import numpy
import pytest
from support import BROKEN, ROOT, dump, facts, run_python

import pgnlint

GAMES = [facts(number) for number in range(1, 601)]
PAGES = (ROOT / "docs/python.md").read_text() + "\n## README\n" + (ROOT / "README.md").read_text().replace("## ", "")
EXAMPLES = {section.partition("\n")[0]: code for section in PAGES.split("\n## ")
            for code in re.findall(r"```python\n(.*?)```", section, re.S)}
# What each leaves behind, and the right value.
OUTCOMES = {
    "A data frame": ("frame.shape", (4 * sum(game["TimeControl"] == "180+2" for game in GAMES), 3)),
    "A loop": ("sum(answers[pgnlint.Position().fen].values())", 600),
    "Boards for a model": ("(boards.shape[1], boards.flags.owndata, pawns > 7 * 600)", (64, False, True)),
    "Games as trees": ("open('repertoire.pgn').read().split('Arvel')[1].split()",
                       '"] 1. e4 (1. d4 {Also good.}) *'.split()),
    "Extract": ("count, open('best.pgn').read().count('180+2')", "10 10"),
    "Coming from python-chess": ("frame.shape", (sum(len(game["moves"]) for game in GAMES), 2)),
    "A DuckDB query": ("sorted(first_moves)", [("c4", 150, 0.5), ("d4", 150, 0.5), ("e4", 150, 1.0), ("f3", 150, 0.0)]),
    "Parquet": ("duckdb.sql(\"select count(*), sum(plies) from 'games.parquet'\").fetchone()",
                (600, sum(len(game["moves"]) for game in GAMES))),
    "A column of movetext": ("joined['id', 'moves_uci'].rows()", [("a", "e2e4 e7e5 g1f3"), ("b", "d2d4 d7d5 c2c4")]),
    "A sharded training loop": ("seen", 2 * 4 * 600),
    "The findings of a folder": ("dict(by_rule)", {"illegal-move": 1}),
    "One position": ("position.fen", "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq c6 0 2"),
    "README": ("frame.shape", (sum(len(game["moves"]) for game in GAMES if game["WhiteElo"] >= 2000), 2)),
}
RECIPE = ROOT / "docs/examples/to_parquet.py"


@pytest.mark.parametrize("title", [pytest.param(title, marks=[pytest.mark.recipe] * ("torch" in EXAMPLES[title]))
                                   for title in sorted(EXAMPLES.keys() | OUTCOMES.keys())])
def test_an_example(write, title):
    subprocess.run(["zstd", "-q", "--rm", write("lichess.pgn", dump(600))], check=True)
    write("games/club.pgn", BROKEN)
    write("repertoire.pgn", "1. e4 *")
    outcome, expected = OUTCOMES[title]
    *printed, last = run_python(f"{EXAMPLES[title]}\nprint({outcome})").splitlines()
    assert last == str(expected)
    assert all(comment in printed for comment in re.findall(r"print\(.*\)  # (.*)", EXAMPLES[title]))


def run_example(name, *words):
    command = [sys.executable, ROOT / "docs/examples" / name, *words]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def test_cards_from_a_repertoire(write):
    cards = run_example("cards.py", write("white.pgn", "1. e4 {Best.} (1. d4 d5 2. c4) e5 (c5 2. c3 {Alapin.}) *"), "w")
    assert [card.split("\t")[1:] for card in cards.splitlines()] == [["e4 or d4", "Best."], ["c4", ""],
                                                                     ["c3", "Alapin."]]


def test_the_annotator(write):
    run_example("annotate.py", write("games.pgn", "1. f3 e5 2. g4 a6! {Hm.} 3. a3 Qh4# 0-1"), "out.pgn")
    assert " ".join(Path("out.pgn").read_text().split()).endswith(
        "2. g4 a6 $1 $4 {Hm. Misses a mate in one.} (2... Qh4#) 3. a3 Qh4# 0-1")


def test_planes_from_the_movers_side(write):
    run_example("planes.py", write("games.pgn", "1. e4 e5 *"), "out.npz")
    saved = numpy.load("out.npz")
    assert saved["planes"].shape == (2, 12, 8, 8) and list(saved["moves"]) == ["e2e4", "e7e5"]
    white, black = saved["planes"]
    assert (white[:6] == black[:6]).all() and white[0, 1].all() and black[6, 4, 4] and not black[6, 6, 4]


def kill_a_worker_in_the_middle_of_a_part(recipe):
    while recipe.poll() is None:
        for draft in Path("parts").glob(".*.draft"):
            worker = int(draft.name.split(".")[-2])
            os.kill(worker, signal.SIGSTOP)
            time.sleep(0.05)
            if draft.exists():
                return os.kill(worker, signal.SIGKILL)
            os.kill(worker, signal.SIGCONT)
        time.sleep(0.005)
    pytest.fail("the recipe ended before a worker could be killed")


@pytest.mark.recipe
def test_the_cluster_recipe_loses_nothing_with_a_worker(write):
    from distributed import Client, LocalCluster
    sources = [write(f"{month}.pgn", dump(10_000 + month)).absolute() for month in range(3)]
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        command = [sys.executable, RECIPE, "--scheduler", cluster.scheduler_address, "--output", "parts", *sources]
        with Client(cluster) as client, subprocess.Popen([*command, "--shards", "3"]) as recipe:
            workers = set(client.run(os.getpid).values())
            kill_a_worker_in_the_middle_of_a_part(recipe)
            assert recipe.wait(120) == 0
            assert set(client.run(os.getpid).values()) != workers
        first, *others = sorted(Path("parts").iterdir())
        stamps = [part.stat().st_mtime_ns for part in others]
        first.unlink()
        subprocess.run([*command, "--shards", "3"], check=True)
        assert len(others) == 8 and [part.stat().st_mtime_ns for part in others] == stamps
        assert b"twice" in subprocess.run([*command, "--shards", "2"], capture_output=True).stderr
    written = duckdb.sql("select * from 'parts/*.parquet' order by file, game, ply")
    expected = duckdb.from_arrow(pgnlint.positions(sources, fields=written.columns, ply="1.."))
    assert written.fetchall() == expected.fetchall()

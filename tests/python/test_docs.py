"""The examples of docs/python.md and the README, as they stand there."""
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import duckdb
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
    "A DuckDB query": ("sorted(first_moves)", [("c4", 150, 0.5), ("d4", 150, 0.5), ("e4", 150, 1.0), ("f3", 150, 0.0)]),
    "Parquet": ("duckdb.sql(\"select count(*), sum(plies) from 'games.parquet'\").fetchone()",
                (600, sum(len(game["moves"]) for game in GAMES))),
    "A column of movetext": ("joined['id', 'moves_uci'].rows()", [("a", "e2e4 e7e5 g1f3"), ("b", "d2d4 d7d5 c2c4")]),
    "A sharded training loop": ("seen", 2 * 4 * 600),
    "The findings of a folder": ("dict(by_rule)", {"illegal-move": 1}),
    "One position": ("position.fen", "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq c6 0 2"),
    "README": ("frame.shape", (sum(len(game["moves"]) + 1 for game in GAMES if game["WhiteElo"] >= 2000), 2)),
}
RECIPE = ROOT / "docs/examples/to_parquet.py"


@pytest.mark.parametrize("title", [pytest.param(title, marks=[pytest.mark.recipe] * ("torch" in EXAMPLES[title]))
                                   for title in sorted(EXAMPLES.keys() | OUTCOMES.keys())])
def test_an_example(write, title):
    subprocess.run(["zstd", "-q", "--rm", write("lichess.pgn", dump(600))], check=True)
    write("games/club.pgn", BROKEN)
    outcome, expected = OUTCOMES[title]
    *printed, last = run_python(f"{EXAMPLES[title]}\nprint({outcome})").splitlines()
    assert last == str(expected)
    assert all(comment in printed for comment in re.findall(r"print\(.*\)  # (.*)", EXAMPLES[title]))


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

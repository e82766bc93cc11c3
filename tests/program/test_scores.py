"""Scores and clocks in comments, as each program writes them."""
import pytest


def cells(pgnlint, comments, fields):
    moves = "".join(f"{move} {{{comment}}} " for move, comment in zip("e4 e5 Nf3 Nc6".split(), comments))
    rows = pgnlint.rows("fen", "--fields", fields, "--ply", "1..", stdin=moves + "*")
    return [list(row.values()) for row in rows]


# The comments follow White's and Black's moves in turn. `#3` stands for `eval_mate` 3.
GAMES = {
    "ChessBase": (["[%eval 25,18]", "[%eval -130, 20]", "[%eval 40]", "[%eval -32764,30]"], [25, -130, 40, "#-3"]),
    "python-chess": (["[%eval 0.25,18]", "[%eval #-2,18]", "[%eval 2]"], [25, "#-2", 200]),
    "a bare integer": (["[%eval 25]", "[%eval 0]"], [None, 0]),
    "two units in one game": (["[%eval 25,18]", "[%eval 0.25]", "[%eval 3]"], [25, 25, None]),
    "Cute Chess": (["0.00/9 1s", "-0.31/14 1.2s", "+M5/20 0s", "-M4/20 1s, White mates"], [0, 31, "#3", "#2"]),
    "Cute Chess without times": (["+M5/20", "-M4/20"], ["#3", "#2"]),
    "c-chess-cli": (["31/12", "-31/12", "M5/12", "-M4/12"], [31, 31, "#5", "#4"]),
    "c-chess-cli with times": (["31/12 250ms", "7/12 250ms"], [31, -7]),
    "results and dates": (["1/2-1/2 Kasparov", "31/12", "5.5/9", "12.05/2019"], [None] * 4),
    "prose beside c-chess-cli": (["-31/12", "1/2-1/2 Kasparov", "31/12/1999", "3/4 agree"], [-31, None, None, None]),
    "OpenBench": (["+0.57 17/28 583 363004", "-0.40 17/28 583 363004", "+M3 9/4 1 20"], [57, 40, "#2"]),
    "XBoard": (["+0.31/14 12", "-0.31/14 1:02"], [31, 31]),
    "Arena": (["(c2c4) +0.00/6 1", "(e7e5 g1f3) -0.20/6 1", "+M5/9 1"], [0, 20, None]),
    "Fritz": (["0.31/14 12", "-0.31/14 12", "#3/9 1", "(Nf6) 0.20/14 12"], [31, -31, "#3", 20]),
    "Fritz after its book": (["B/0 0", "-0.31/14 12"], [None, -31]),
    "Fritz or XBoard": (["-0.31/14 12", "-0.31/14 12", "0.00/9 1", "0.00/9 1"], [-31, None, 0, 0]),
    "Fritz and XBoard": (["0.31/14 12", "-0.31/14 12", "+0.31/14 12"], [31, None, 31]),
    "TCEC": (["d=43, wv=0.80,", "ev=-0.82, d=35, n=9,", "ev=M5, d=9,", "ev=-0.5, d=9, wv=0.50,"], [80, 82, "#3", 50]),
    "TCEC's book": (["ev=0.00, d=1, n=0, wv=0.00,", "ev=0.00, d=1, n=40, wv=0.00,"], [None, 0]),
    "other keys": (["prev=0.5, d=3", "ev=0.5"], [None, None]),
}


@pytest.mark.parametrize("producer", GAMES)
def test_scores_are_from_whites_side_or_null(pgnlint, producer):
    comments, scores = GAMES[producer]
    expected = [[None, int(score[1:])] if isinstance(score, str) else [score, None] for score in scores]
    assert cells(pgnlint, comments, "eval_cp,eval_mate") == expected


def test_one_game_says_nothing_of_the_next(pgnlint):
    games = "e4 {0.31/14 12} e5 {-0.31/14 12} *\n\ne4 e5 {-0.31/14 12} *"
    assert pgnlint.rows("fen", "--final", "--fields", "eval_cp", stdin=games) == [{"eval_cp": -31}, {"eval_cp": None}]


@pytest.mark.parametrize("comment, seconds", [
    ("d=43, mt=113115, tl=1429046, s=124414", 1429.046), ("d=4, tl=5000,", 5), ("d=29, tl=00:37:47, n=1", 2267),
    ("+0.31/14 1.2s, tl=12.300s", 12.3), ("tl=5000", None), ("d=4, ttl=5000", None), ("d=4, tl=-20,", None)])
def test_time_left(pgnlint, comment, seconds):
    assert cells(pgnlint, [comment], "clock") == [[seconds]]

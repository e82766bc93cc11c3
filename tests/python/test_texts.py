"""`texts=`: a column or a list of games."""
import dataclasses
import pickle

import duckdb
import polars
import pyarrow
import pytest
from support import ROOT, dicts, dump, facts, table_of

import pgnlint

TEXTS = ["1. e4 {never closed", "d4 d5", None, "1. c4 c5 2. Nc3 Nc6 3. g3 1-0", "", "1. Ke2 *", "1. a3 * 1. b3 *"]
ROWS = [{"game": 2, "moves": "d4 d5"}, {"game": 4, "moves": "c4 c5 Nc3 Nc6 g3"}, {"game": 7, "moves": "a3"},
        {"game": 7, "moves": "b3"}]


def column(kind):
    return pyarrow.array(["skipped", None, "x"] + TEXTS).cast(kind)[3:]


@pytest.mark.parametrize("make", [
    lambda: TEXTS,
    lambda: iter(TEXTS),
    lambda: [float("nan") if text is None else text for text in TEXTS],
    lambda: column(pyarrow.string()),
    lambda: column(pyarrow.large_string()),
    lambda: column(pyarrow.string_view()),
    lambda: column(pyarrow.binary()),
    lambda: pyarrow.chunked_array([TEXTS[:3], [], TEXTS[3:]], pyarrow.string()),
    lambda: pyarrow.table({"movetext": column(pyarrow.string())}).to_reader(2),
    lambda: pyarrow.StructArray.from_arrays([pyarrow.array(["x", "y", *TEXTS])[1:]], ["movetext"])[1:],
    lambda: polars.Series(TEXTS),
    lambda: duckdb.sql("select unnest($1)", params=[TEXTS]),
])
def test_game_counts_the_texts_of_any_column(make):
    rows = pgnlint.games(texts=make(), fields=["game", "moves"])
    for _ in range(2):
        with pytest.warns(pgnlint.InvalidGamesWarning, match="2 invalid games and 2 texts without a game.* text 1:1:7"):
            assert table_of(rows).to_pylist() == ROWS


def test_each_text_gives_what_it_would_alone():
    texts = [path.read_bytes().decode(errors="surrogateescape") for path in sorted((ROOT / "corpus").glob("*.pgn"))]
    texts = [text for text in texts if "\0" not in text] + ["\ufeff1. Ke2 *", "<html>", "hello there"]
    assert pgnlint.check(texts=texts) == [
        dataclasses.replace(finding, game=number)
        for number, text in enumerate(texts, 1) for finding in pgnlint.check(text=text)]
    assert dicts(pgnlint.positions(texts=texts, fields="game,line,fen")) == [
        {**row, "game": number} for number, text in enumerate(texts, 1)
        for row in dicts(pgnlint.positions(text=text, fields="game,line,fen"))]


@pytest.mark.parametrize("keywords", [{}, {"shard": (1, 3)}, {"sample": 0.2, "per_game": 2}, {"limit": 9000}])
def test_many_texts_are_chosen_as_the_games_of_a_file(keywords):
    texts = [" ".join(facts(number)["moves"]) for number in range(1, 12001)]
    expected = table_of(pgnlint.positions(text=dump(12000), fields="game,fen", **keywords))
    for threads in 1, 3:
        assert table_of(pgnlint.positions(texts=texts, fields="game,fen", threads=threads, **keywords)) == expected


def test_the_texts_are_those_at_the_call():
    texts = ["e4"]
    rows = pgnlint.games(texts=texts, fields="moves")
    texts[0] = "d4"
    assert dicts(rows) == dicts(pickle.loads(pickle.dumps(rows))) == [{"moves": "e4"}]


def test_columns_without_texts():
    assert dicts(pgnlint.games(texts=[])) == dicts(pgnlint.games(texts=pyarrow.nulls(3))) == []


@pytest.mark.parametrize("texts, message", [
    ("1. e4 *", "`text` one string"), (3, "a column or a list"), (["e4", 1.5], "text 2 is of the type float"),
    (pyarrow.array([1]), "a column of strings"), (pyarrow.array(["e4"]).dictionary_encode(), "cast this one"),
    (pyarrow.table({"a": ["e4"], "b": ["d4"]}), "one column"), ({"e4"}, "has an order"),
])
def test_other_types_are_refused(texts, message):
    with pytest.raises(TypeError, match=message):
        pgnlint.games(texts=texts)


def warnings_of(rows):
    with pytest.warns(UserWarning) as caught:
        table_of(rows)
    return [str(each.message) for each in caught]


def test_what_is_lost_beside_a_texts_game_is_told():
    [warning] = warnings_of(pgnlint.games(texts=["d4", "1. e4 * {never closed\n\n1. d4 *"]))
    assert "1 finding outside any game" in warning and "text 2:1:9" in warning


def test_a_text_without_a_game_is_told_once_with_its_own_cause():
    [warning] = warnings_of(pgnlint.games(texts=["1. Ke2 *", None, "<html>"], partial=True))
    assert "2 texts without a game" in warning and "text 3:1:1" in warning


def test_findings_sort_by_their_text_first():
    findings = pgnlint.check(texts=["1. e4 e5 2. Ke3 *", "1. Ke2 *"])
    assert [finding.game for finding in sorted(reversed(findings))] == [1, 2]

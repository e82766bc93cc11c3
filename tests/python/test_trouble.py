"""Wrong calls, broken files and games that are left out."""
import gzip
import os
import random
import sys
import warnings

import duckdb
import polars
import pyarrow
import pytest
from support import BROKEN, dicts, dump, run_python, table_of

import pgnlint

READERS = [pyarrow.table, polars.DataFrame, lambda rows: duckdb.from_arrow(rows).fetchall()]


@pytest.mark.parametrize("call", [pgnlint.positions, pgnlint.games, pgnlint.check])
def test_a_missing_file_is_told_at_the_call(write, call):
    there = write("a.pgn", "1. e4 *")
    for arguments in {"paths": "gone.pgn"}, {"paths": [there, "gone.pgn"]}, {"paths": there, "config": "gone.pgn"}:
        with pytest.raises(FileNotFoundError) as caught:
            call(**arguments)
        assert caught.value.filename == "gone.pgn"
    with pytest.raises(FileNotFoundError, match="pass a game as `text=`"):
        call(dump(9))
    with pytest.raises(TypeError, match="pass what a file holds as `text=`"), open(there) as file:
        call(file)
    os.mkdir("empty")
    with pytest.raises(OSError, match="empty: no PGN file"):
        call("empty")


@pytest.mark.parametrize("keywords, message", [
    ({"fields": ["fenn"]}, "did you mean `fen`"),
    ({"fields": ["fen", "fen"]}, "each only once"),
    ({"fields": []}, "at least one"),
    ({"fields": {"fen"}}, "has an order"),
    ({"fields": ["A\0"]}, "null character"),
    ({"where": "white_elo"}, 'as in `where="white_elo>=2000"`'),
    ({"where": "board=Nd5"}, '`pieces="Nd5,pd6"` asks where men stand'),
    ({"material": "KRP"}, "`material` cannot take `KRP`: it has no `v`"),
    ({"where": lambda game: True}, "`where` takes conditions as strings"),
    ({"where": {"White": "Arvel"}}, "`where` takes"),
    ({"sample": 2}, "`sample` takes a share"),
    ({"sample": float("nan")}, "`sample` takes a share"),
    ({"shard": (4, 4)}, "I below N"),
    ({"shard": 1}, "`shard` takes"),
    ({"limit": -1}, "`limit` takes a whole number"),
    ({"limit": True}, "`limit` takes"),
    ({"seed": 2**64}, "`seed` takes a whole number"),
    ({"per_game": 0}, "`per_game` takes a whole number from 1"),
    ({"ply": range(0, 9, 2)}, "no gaps"),
    ({"ply": 3, "final": True}, "`final` excludes `ply`"),
    ({"variations": True, "ignore_variations": True}, "`variations` excludes `ignore_variations`"),
    ({"unique": "no"}, "True or False"),
    ({"threads": 0}, "from 1 to 1024"),
    ({"ep": "never"}, "`always`, `legal` or `xfen`"),
    ({"disable": "ilegal-move"}, "did you mean `illegal-move`"),
    ({"variant": "atomik"}, "did you mean `atomic`"),
    ({"encoding": "gbk"}, "decoded already"),
    ({"text": None, "texts": [b"e4"], "encoding": "gbk"}, "`texts` takes no `encoding`"),
    ({"texts": []}, "give one of these"),
    ({"text": None}, "give one of these"),
])
def test_a_wrong_option_is_told_at_the_call(keywords, message):
    with pytest.raises(ValueError, match=message):
        pgnlint.positions(**{"text": "1. e4 *", **keywords})


@pytest.mark.parametrize("read", READERS)
def test_games_that_are_left_out_give_one_warning(write, read):
    line = sys._getframe().f_lineno + 1
    rows = pgnlint.positions(write("a.pgn", BROKEN + dump(3000) + BROKEN * 2))
    with pytest.warns(pgnlint.InvalidGamesWarning, match=r"3 invalid games.*a.pgn:1:13: `Ke3` is illegal") as caught:
        read(rows)
    assert [(each.message.count, each.filename, each.lineno) for each in caught] == [(3, __file__, line)]
    with warnings.catch_warnings(action="error"), pytest.raises(pgnlint.InvalidGamesWarning):
        read(rows)


def test_a_games_table_takes_no_field_of_a_position():
    with pytest.raises(ValueError, match="only `positions` takes it"):
        pgnlint.games(text="1. e4 *", fields="ply")


def test_a_message_names_the_keyword_for_another_language():
    with pytest.warns(pgnlint.InvalidGamesWarning, match='with `language="de"`'):
        table_of(pgnlint.games(text="1. Sf3 Sf6 2. e3 e6 3. Le2 Le7 *"))


def test_a_game_that_lacks_its_result_is_left_out_only_on_request():
    cut = "1. e4 e5 *\n\n1. d4 d5"
    assert table_of(pgnlint.games(text=cut)).num_rows == 2
    with pytest.warns(pgnlint.InvalidGamesWarning, match="missing-result"):
        assert table_of(pgnlint.games(text=cut, fail_on="warning")).num_rows == 1


def test_a_partial_game_is_not_left_out():
    assert table_of(pgnlint.games(text=BROKEN, partial=True, fields="plies,error")).to_pylist() == [
        {"plies": 2, "error": "illegal-move"}]
    with pytest.warns(pgnlint.InvalidGamesWarning, match="1 invalid game"):
        table_of(pgnlint.positions(text='[FEN "8/8"]\n\n*', partial=True))


def test_nothing_else_is_passed_over_in_silence(write):
    write("games/a.pgn", dump(1))
    write("games/b.pgn", "<html>")
    write("games/c.zip", "")
    with pytest.warns(UserWarning) as caught:
        table_of(pgnlint.games("games", fields="Whit"))
    [skipped, foreign, unseen] = [str(each.message) for each in caught]
    assert "1 zip file" in skipped and "b.pgn:1:1" in foreign and "HTML" in foreign and "`White`" in unseen
    with pytest.warns(UserWarning, match="1 zip file"):
        pgnlint.check("games")


@pytest.mark.parametrize("read", READERS)
def test_a_cut_download_fails_the_read(write, read):
    with pytest.raises(OSError, match="^cut.pgn.gz: "):
        read(pgnlint.games(write("cut.pgn.gz", gzip.compress(dump(2000).encode())[:-3000])))
    if sys.version_info >= (3, 12):
        assert [sys.monitoring.get_tool(number) for number in (3, 4)] == [None, None]


def test_a_fault_that_no_reader_raises_takes_the_place_of_no_other(write):
    for name in "ab":
        write(f"{name}.pgn.gz", gzip.compress(b"1. e4 *")[:-9])
    assert run_python("""
        import duckdb, pgnlint, pyarrow
        from pgnlint._relay import raise_through_reader
        raise_through_reader(OSError("never raised"))
        class Unprintable(Exception):
            __str__ = None
        for error in ValueError("pgnlint: mine"), Unprintable():
            try:
                raise error
            except Exception as caught:
                assert caught is error
        for name in "ab":
            try:
                duckdb.from_arrow(pgnlint.games(f"{name}.pgn.gz")).fetchall()
            except OSError as error:
                print(str(error)[:8])
    """) == "a.pgn.gz\nb.pgn.gz\n"


def test_the_rows_before_a_fault_come_first_and_the_stream_stays_failed(program, write):
    path = write("cut.pgn.gz", gzip.compress(dump(2000).encode())[:-3000])
    reader = pyarrow.RecordBatchReader.from_stream(pgnlint.games(path))
    rows = []
    with pytest.raises(OSError):
        for batch in reader:
            rows += batch.to_pylist()
    assert rows == program.rows("games", path) != []
    with pytest.raises(OSError):
        reader.read_next_batch()
    with pytest.raises(OSError, match="cut.pgn.gz"):
        pgnlint.check(path)


def test_a_pipe_is_read_once():
    assert run_python("""
        import duckdb, pgnlint, pyarrow
        rows = pgnlint.games("-")
        print(duckdb.sql("select count(*) from rows").fetchall())
        try:
            pyarrow.table(rows)
        except OSError as error:
            print(error)
    """, stdin=dump(5)) == "[(5,)]\n-: a pipe can be read only once\n"


def test_a_name_that_is_no_utf8(write):
    write(os.fsdecode(b"games/M\xfcller.pgn"), BROKEN + "1. e4 *")
    assert dicts(pgnlint.games("games", fields="file")) == [{"file": "games/Müller.pgn"}]
    assert [finding.file for finding in pgnlint.check(os.fsdecode(b"games/M\xfcller.pgn"))] == ["games/Müller.pgn"]


def test_damaged_bytes_give_sound_rows_and_findings():
    chance = random.Random(1)
    sound = ('[White "Åsa"]\n' + dump(2)).encode()
    texts = [bytes(chance.randrange(256) if chance.random() < 0.01 else byte for byte in sound) for _ in range(1500)]
    rows = dicts(pgnlint.positions(texts=texts, partial=True, fields="game,White,Event,comment,notes,nags,clock,valid"))
    assert {row["game"] for row in rows if not row["valid"]} <= {finding.game for finding in pgnlint.check(texts=texts)}
    assert {row["valid"] for row in rows} == {True, False}

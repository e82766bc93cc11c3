"""Rows in a loop, and what a reader may ask of their types."""
import pickle

import pytest
from support import dicts, dump, run_python

import pgnlint

FIELDS = ["White", "ply", "san", "clock", "check", "nags", "legal_moves", "zobrist", "board_before", "board", "comment"]


@pytest.mark.posix("pyarrow")
@pytest.mark.parametrize("games", [3, 600])
def test_a_loop_has_the_values_of_the_table(games):
    rows = pgnlint.positions(text=dump(games) + "1. e4! {é} *", fields=FIELDS)
    assert [row._asdict() for row in rows] == dicts(rows) != []


def test_a_row():
    [row] = pgnlint.positions(text='[White "A"] 1. e4 *', fields=["tags", "from", "uci"], ply=1)
    assert (row.tags, row.from_, row.uci) == ({"White": "A"}, "e2", "e2e4") == row
    assert pickle.loads(pickle.dumps(row)).uci == "e2e4"


@pytest.mark.parametrize("loop", ["list(pgnlint.positions('-'))", "list(pgnlint.read('-'))",
                                  "pgnlint.extract('-', output='out.pgn')"])
def test_ctrl_c_ends_a_loop_that_waits(loop):
    assert run_python(f"""
        import os, signal, threading, pgnlint
        os.dup2(os.pipe()[0], 0)
        threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
        try:
            {loop}
        except KeyboardInterrupt:
            print(os.listdir())""") == "[]\n"


def test_a_loop_is_lazy():
    assert run_python("""
        import os, threading, pgnlint
        source, sink = os.pipe()
        os.dup2(source, 0)
        def feed():
            while True:
                os.write(sink, b'[Event "A"]\\n\\n1. e4 e5 *\\n\\n' * 1000)
        threading.Thread(target=feed, daemon=True).start()
        print(next(iter(pgnlint.games("-"))).moves)""") == "e4 e5\n"


@pytest.mark.posix("/proc")
def test_a_small_text_starts_no_thread():
    assert run_python("""
        import os, pgnlint
        for results in iter(pgnlint.positions(text="1. e4 *")), pgnlint.read(text="1. e4 *"):
            next(results)
            print(len(os.listdir("/proc/self/task")))""") == "1\n1\n"


@pytest.mark.posix("pyarrow")
def test_a_requested_schema():
    import pyarrow
    rows = pgnlint.games(text="1. e4 *", fields=["plies", "moves"])
    narrow = pyarrow.schema({"plies": pyarrow.int32(), "moves": pyarrow.large_string()})
    assert pyarrow.RecordBatchReader.from_stream(rows, narrow).read_all().to_pylist() == [{"plies": 1, "moves": "e4"}]
    for other, says in [({"plies": "int64"}, "has 1 field"), ({"plies": "int64", "san": "string"}, "`san` where"),
                        ({"plies": "int64", "moves": "int64"}, "`moves` holds texts")]:
        with pytest.raises(ValueError, match=says):
            pyarrow.RecordBatchReader.from_stream(rows, pyarrow.schema(other))

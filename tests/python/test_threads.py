"""The interpreter's lock, Ctrl-C, forks and the exit. A test that fails would hang, so each has its own process."""
import os
import signal
import threading
import time

import pytest
from support import dump, run_python, start_python

READS = {
    "pyarrow": "pyarrow.table(rows)",
    "batches": "for batch in pyarrow.RecordBatchReader.from_stream(rows): pass",
    "polars": "polars.DataFrame(rows)",
    "duckdb": "duckdb.sql('select count(*) from rows').fetchall()",
    "check": "pgnlint.check('pipe', threads=threads)",
}


def feed_for_ever(pipe, has_begun):
    games = dump(1000).encode()
    try:
        while True:
            pipe.write(games)
            has_begun.set()
    except BrokenPipeError:
        pass


@pytest.mark.parametrize("is_idle, threads", [(False, 2), (True, 1), (True, 2)])
@pytest.mark.parametrize("read", READS)
def test_ctrl_c_ends_a_read_that_would_never_end(program, read, is_idle, threads):
    os.mkfifo("pipe")
    process = start_python(f"""
        import duckdb, pgnlint, polars, pyarrow
        threads = {threads}
        rows = pgnlint.games("pipe", fields="plies", threads=threads)
        try:
            {READS[read]}
        except KeyboardInterrupt:
            print("interrupted")
        except RuntimeError as error:  # DuckDB, where it has seen the signal first.
            print("interrupted" if isinstance(error.__cause__, KeyboardInterrupt) else error)
    """)
    with open("pipe", "wb", buffering=0) as pipe:
        if not is_idle:
            has_begun = threading.Event()
            threading.Thread(target=feed_for_ever, args=(pipe, has_begun), daemon=True).start()
            has_begun.wait()
        process.send_signal(signal.SIGINT)
        try:
            assert process.communicate(timeout=30) == ("interrupted\n", "")
        finally:
            process.kill()


@pytest.mark.parametrize("read", READS)
def test_a_programs_own_handler_decides_what_ctrl_c_does(program, read):
    os.mkfifo("pipe")
    process = start_python(f"""
        import duckdb, pgnlint, polars, pyarrow, signal
        signal.signal(signal.SIGINT, lambda *_: print("handled"))
        threads = 1
        rows = pgnlint.games("pipe")
        {READS[read]}
    """)
    with open("pipe", "wb", buffering=0) as pipe:
        process.send_signal(signal.SIGINT)
        time.sleep(0.2)
        pipe.write(b"1. e4 *")
    assert process.communicate(timeout=30) == ("handled\n", "") and process.returncode == 0


@pytest.mark.parametrize("read", READS)
def test_other_threads_run_during_a_read(program, read):
    os.mkfifo("pipe")
    assert run_python(f"""
        import duckdb, pathlib, pgnlint, polars, pyarrow, threading
        threads = 1
        rows = pgnlint.games("pipe")
        threading.Thread(target=pathlib.Path("pipe").write_text, args=["1. e4 e5 *\\n" * 100_000]).start()
        {READS[read]}
        print("read")
    """) == "read\n"


def test_a_stream_has_threads_only_while_it_is_read(write):
    write("a.pgn", dump(1000))
    os.mkfifo("never-written")
    assert run_python("""
        import os, pgnlint, pyarrow, time
        def has_threads(): return len(os.listdir("/proc/self/task")) > usual
        pyarrow.table(pgnlint.games(text="1. e4 *"))
        time.sleep(0.1)
        usual = len(os.listdir("/proc/self/task"))
        for threads in 1, 4:
            rows = pgnlint.positions(["a.pgn"] * 20 + ["never-written"], threads=threads)
            reader = pyarrow.RecordBatchReader.from_stream(rows)
            assert not has_threads()
            reader.read_next_batch()
            assert has_threads()
            del reader
            while has_threads(): time.sleep(0.01)  # The kernel lists a joined thread a moment longer.
        print(pyarrow.table(pgnlint.games(["a.pgn", "never-written"], limit=5, threads=4)).num_rows)
    """) == "5\n"


def test_forked_workers_read_their_shards_beside_the_parent(write):
    write("a.pgn", dump(1000))
    assert run_python("""
        import multiprocessing, pgnlint, pyarrow, warnings
        warnings.simplefilter("ignore", DeprecationWarning)
        rows = pgnlint.positions(["a.pgn"] * 200, final=True, threads=2)
        begun = pyarrow.RecordBatchReader.from_stream(rows)
        count = begun.read_next_batch().num_rows

        def work(index):
            global begun
            try:
                begun.read_next_batch()
            except RuntimeError as error:
                assert "before a fork" in str(error)
                del begun
                shard = pgnlint.games("a.pgn", shard=(index, 2), threads=2)
                return pyarrow.table(shard)["game"].to_pylist(), pyarrow.table(rows).num_rows

        with multiprocessing.get_context("fork").Pool(2, maxtasksperchild=1) as pool:
            (odd, first), (even, second) = pool.map(work, range(2), chunksize=1)
        print(sorted(odd + even) == list(range(1, 1001)), first, second, count + begun.read_all().num_rows)
    """) == "True 200000 200000 200000\n"


@pytest.mark.parametrize("read", ["for batch in pyarrow.RecordBatchReader.from_stream(rows): pass",
                                  "pgnlint.check(['a.pgn'] * 1000)"])
def test_python_may_exit_in_the_middle_of_a_read(write, read):
    write("a.pgn", dump(1000))
    assert run_python(f"""
        import pgnlint, pyarrow, threading, time
        rows = pgnlint.positions(["a.pgn"] * 1000)
        half_read = pyarrow.RecordBatchReader.from_stream(rows)
        half_read.read_next_batch()

        class SlowExit:
            def __del__(self, sleep=time.sleep): sleep(0.3)

        def read():
            while True:
                {read}

        slow_exit = SlowExit()
        threading.Thread(target=read, daemon=True).start()
        time.sleep(0.1)
        print("exit")
    """) == "exit\n"


def test_python_may_exit_while_duckdb_reads_ahead(write):
    write("a.pgn", dump(1000))
    assert run_python("""
        import duckdb, pgnlint
        rows = pgnlint.positions(["a.pgn"] * 5000, final=True, fields="ply", threads=2)
        print(len(duckdb.sql("select * from rows limit 5").fetchall()))
    """) == "5\n"


def test_rows_may_be_read_at_the_exit():
    assert run_python("""
        import atexit, duckdb, pyarrow.dataset
        atexit.register(lambda: print(duckdb.from_arrow(pgnlint.games(text="1. e4 *", fields="moves")).fetchall()))
        import pgnlint
    """) == "[('e4',)]\n"


def test_python_may_exit_in_the_middle_of_a_warning():
    assert run_python("""
        import pgnlint, pyarrow, threading, time, warnings
        has_begun = threading.Event()

        def show(*_, sleep=time.sleep):
            has_begun.set()
            while True: sleep(0.01)

        class SlowExit:
            def __del__(self, sleep=time.sleep): sleep(0.3)

        warnings.showwarning = show
        reader = pyarrow.RecordBatchReader.from_stream(pgnlint.games(text="1. Ke2 *"))
        threading.Thread(target=reader.read_all, daemon=True).start()
        has_begun.wait()
        import sys; sys.slow_exit = SlowExit()
        print("exit")
    """) == "exit\n"


def test_a_signal_handler_may_close_the_stream_that_is_being_read(write):
    os.mkfifo("never-written")
    assert run_python("""
        import pgnlint, pyarrow, signal
        reader = pyarrow.RecordBatchReader.from_stream(pgnlint.games("never-written"))
        signal.signal(signal.SIGALRM, lambda *_: reader.close())
        signal.setitimer(signal.ITIMER_REAL, 1)
        try:
            reader.read_next_batch()
        except OSError as error:
            print(error)
    """) == "the stream was closed during a read\n"

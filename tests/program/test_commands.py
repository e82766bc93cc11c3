import csv
import io
import json
import os
import pty
import resource
import signal
import subprocess
import threading
from pathlib import Path

import pytest

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
SOUND, WARNED, BROKEN = "1. e4 e5 (1... c5 2. Nf3) 2. d4 1-0\n", "1. nf3 *\n", "1. e4 e5 2. Ke3 *\n"


@pytest.mark.parametrize("words, game, status", [
    ("check", SOUND, 0), ("check", WARNED, 1), ("check --fail-on error", WARNED, 0),
    ("check --fail-on error", BROKEN, 1), ("check --fail-on never", BROKEN, 0),
    ("check --disable illegal-move", BROKEN, 0), ("check --enable export", SOUND, 1),
    ("check --disable spelling --enable letter-case", WARNED, 1), ("check --ignore-variations", "e4 (Ke2) *", 0),
    ("fen", WARNED, 0), ("fen", BROKEN, 1), ("fen --fail-on warning", WARNED, 1), ("fen --fail-on never", BROKEN, 0),
    ("fen --disable illegal-move", BROKEN, 1), ("fmt", WARNED, 0), ("fmt", BROKEN, 1), ("fmt --check", WARNED, 1)])
def test_exit_status(pgnlint, words, game, status):
    assert pgnlint(*words.split(), "-", stdin=game).returncode == status


@pytest.mark.parametrize("words, says", [
    ("", "name a command"), ("chek", "`check`"), ("check --fromat x", "`--format`"), ("check --format xml", "sarif"),
    ("check --disable ilegal-move", "`illegal-move`"), ("rules ambigous-move", "`ambiguous-move`"),
    ("check --language germn", "`German`"), ("check --encoding windows1251x", "`windows-1251`"),
    ("fen --variant atomik", "`atomic`"), ("fen --format csv --fields fenn", "`fen`"), ("fen --ply 5..2", "range"),
    ("fen --fields san", "--format csv"), ("fen --threads 0", "--threads"), ("fmt", "name the files"),
    ("fmt --drop-invalid a.pgn", "-o FILE"), ("fen -o out.gz", ".zst")])
def test_wrong_usage_is_one_helpful_line(pgnlint, words, says):
    done = pgnlint(*words.split(), status=2)
    assert says in done.err and done.err.count("\n") == 1 and done.out == ""


@pytest.mark.parametrize("name", ["[2024]", "[a,b]", "[]", "[[aa]]", "a,b", "{}", "%%", "++", "fen"])
def test_a_path_is_taken_as_it_is_written(pgnlint, write, name):
    named, other = write(f"{name}/a.pgn", WARNED), write("2024/a.pgn", WARNED)
    pgnlint("fmt", name, status=0)
    assert "Nf3" in named.read_text() and other.read_text() == WARNED
    for words in ["--stdin-filename", name], [f"--stdin-filename={name}"]:
        assert [row["file"] for row in pgnlint.rows("check", *words, stdin=WARNED)] == [name]


def test_two_dashes_end_the_options_anywhere(pgnlint, write):
    names = [write(name, WARNED).name for name in ("a.pgn", "-b.pgn", "--")]
    out = pgnlint("check", "--format", "concise", names[0], "--", *names[1:], status=1).out
    assert [line.split(":")[0] for line in out.splitlines()] == names


def test_an_empty_value_does_not_take_the_next_word(pgnlint, write):
    assert pgnlint("fen", "--final", "--output=", write("a.pgn", "*"), status=0).out == START + "\n"


@pytest.mark.parametrize("words, plies", [
    ("", "0 1 2 3"), ("--final", "3"), ("--ply 2", "2"), ("--ply 2..", "2 3"), ("--ply ..1", "0 1"), ("--ply 4", ""),
    ("--variations", "0 1 2 2 3 3"), ("--partial", "0 1 2 3 0 1 2"), ("--partial --unique", "0 1 2 3"),
    ("--partial --final", "3 2")])
def test_fen_picks_positions(pgnlint, words, plies):
    rows = pgnlint.rows("fen", *words.split(), stdin=SOUND + BROKEN)
    assert " ".join(str(row["ply"]) for row in rows) == plies
    assert pgnlint("fen", *words.split(), stdin=SOUND + BROKEN).out.splitlines() == [row["fen"] for row in rows]


def test_fen_styles(pgnlint):
    assert pgnlint("fen", "--final", "--ep", "legal", stdin="e4 *").out.endswith(" b KQkq - 0 1\n")
    assert pgnlint("fen", "--final", "--format", "epd", "--fields", "result", stdin="e4 1-0").out.endswith(
        ' b KQkq e3 c9 "1-0";\n')
    shuffled = '[Variant "Chess960"] [FEN "rk4r1/8/8/8/8/8/8/RK4R1 w KQkq - 0 1"] *'
    assert " GAga " in pgnlint("fen", "--castling", "shredder", stdin=shuffled).out


def test_fen_fields(pgnlint):
    fields = dict(file="-", game=1, line=3, ply=1, result="1-0", fen_before="r3k3/1P6/8/8/8/8/8/4K3 w q - 0 1",
                  fen="Q3k3/8/8/8/8/8/8/4K3 b - - 0 1", variation=0, comment="[%clk 0:01:02.5] [%eval #4] won",
                  nags=[1, 18], clock=62.5, eval_cp=None, eval_mate=4, san="bxa8=Q+", uci="b7a8q", piece="P", to="a8",
                  landing_piece="Q", captured="r", pawn_moved=True, en_passant=False, castling=None, ep_square=None,
                  castling_lost="q", check=True, checkmate=False, notes=["`bxa8=Q` gives check: write `bxa8=Q+`"],
                  White='A "B"', Black=None, **{"from": "b7"})
    game = f'[FEN "{fields["fen_before"]}"]\n[White "A \\"B\\""]\n' \
           "bxa8=Q! $18 {[%clk 0:01:02.5] [%eval #4]} (b8=Q+ {no}) {won} 1-0"
    start, move = pgnlint.rows("fen", "--fields", ",".join(fields), stdin=game)
    assert move == fields
    assert (start["ply"], start["line"], start["san"], start["fen_before"]) == (0, 1, None, None)


def test_csv_cells_stay_text(pgnlint):
    game = '[A "=1+2"] [B "+5"] [C "-"] [D "a,\\"b\\";c"] [E "@x"] [F "##[error]"] e4 {-x\n::error::y} *'
    out = pgnlint("fen", "--final", "--format", "csv", "--fields", "A,B,C,D,E,F,comment,game", stdin=game).out
    assert list(csv.reader(io.StringIO(out)))[1] == [
        "'=1+2", "+5", "-", 'a,"b";c', "'@x", "## [error]", "'-x ::error::y", "1"]


def test_board_draws_and_analyzes(pgnlint):
    lines = pgnlint("board", status=0).out.splitlines()
    assert lines[:2] == ["+---+---+---+---+---+---+---+---+", "| r | n | b | q | k | b | n | r | 8"]
    assert lines[-2:] == ["  a   b   c   d   e   f   g   h", START]
    assert pgnlint("board", "--pov", "black").out.splitlines()[1] == "| R | N | B | K | Q | B | N | R | 1"
    assert "ep_square:     e3\n" in pgnlint("board", "--move", "e4", *START.split()).out
    assert "illegal-move" in pgnlint("board", "--move", "Ke2", status=1).err
    no_kings = pgnlint("board", "8/8/8/8/3P4/8/8/8 w - - 0 1", status=1)
    assert "| P |" in no_kings.out and "illegal-position" in no_kings.err
    assert pgnlint("board", "nonsense", status=1).out == ""


@pytest.mark.parametrize("variant, fen", [
    ("standard", START), ("chess960", "3k4/8/8/8/8/8/8/2K1R2R w E - 4 3"),
    ("crazyhouse", "1Q~2k3/8/8/8/8/8/r7/4K3[NPqp] b - - 0 1"), ("three-check", "4k3/8/8/8/8/8/8/R3K3 w Q - 1+2 0 1")])
def test_an_edited_matrix_becomes_a_fen(pgnlint, variant, fen):
    board = json.loads(pgnlint("board", "--format", "json", "--variant", variant, fen, status=0).out)
    assert pgnlint("board", "-", stdin=json.dumps(board)).out.splitlines()[-1] == fen
    board["board"][3][0] = "n"
    assert "/n7/" in pgnlint("board", "-", stdin=json.dumps(board)).out
    board["board"][3][0] = "x"
    assert "on a4" in pgnlint("board", "-", stdin=json.dumps(board), status=2).err


@pytest.mark.posix("a limit on file size")
def test_output_is_replaced_only_by_a_run_that_worked(pgnlint, write):
    out, games = write("out", "old"), write("a.pgn", SOUND * 2000)
    pgnlint("fen", "-o", out, "missing.pgn", status=2)
    small_disk = pgnlint("fen", "-o", out, games, status=2,
                         preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)))
    assert small_disk.err == "pgnlint: cannot write to out: file too large\n"
    assert "no space left" in pgnlint("fen", "-o", "/dev/full", games, status=2).err
    assert "would overwrite" in pgnlint("fen", "-o", games, ".", status=2).err
    assert out.read_text() == "old" and games.read_text() == SOUND * 2000
    pgnlint("fen", "-o", "out.zst", games, status=0)
    assert subprocess.run(["zstd", "-dc", "out.zst"], capture_output=True).stdout == pgnlint("fen", games).stdout
    assert sorted(os.listdir()) == ["a.pgn", "out", "out.zst"]


@pytest.mark.parametrize("threads", ["1", "3"])
def test_a_closed_pipe_ends_the_run_quietly(pgnlint, write, threads):
    run = pgnlint.start("fen", "--threads", threads, write("a.pgn", SOUND * 100000),
                        stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    assert run.stdout.readline().decode().strip() == START
    run.stdout.close()
    assert (run.stderr.read(), run.wait()) == (b"", 0)


@pytest.mark.posix("signals")
def test_the_progress_bar_and_ctrl_c(pgnlint, write):
    out = write("out", "old")
    screen, terminal = pty.openpty()
    run = pgnlint.start("fen", "-o", out, "--ply", "9", stdin=subprocess.PIPE, stderr=terminal, bufsize=0,
                        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    os.close(terminal)

    def feed():
        with pytest.raises(BrokenPipeError):
            while True:
                run.stdin.write(SOUND.encode() * 1000)

    feeder = threading.Thread(target=feed)
    feeder.start()
    assert b" games, " in os.read(screen, 200)
    run.send_signal(signal.SIGINT)
    assert run.wait() == -signal.SIGINT
    feeder.join()
    assert os.listdir() == ["out"] and out.read_text() == "old"


@pytest.mark.parametrize("environment, colored", [({}, True), ({"NO_COLOR": "1"}, False), ({"TERM": "dumb"}, False)])
@pytest.mark.posix("a terminal that adds nothing")
def test_color_on_a_terminal_only(pgnlint, write, environment, colored):
    games = write("a.pgn", WARNED)
    screen, terminal = pty.openpty()
    pgnlint.start("check", games, stdout=terminal, stderr=subprocess.DEVNULL, env={**os.environ, **environment}).wait()
    assert (b"\x1b[" in os.read(screen, 1000)) == colored
    assert "\x1b" not in pgnlint("check", games).out


def test_statistics(pgnlint):
    out = pgnlint("check", "--statistics", "-", stdin=WARNED * 10 + BROKEN, status=1).out
    assert out == "10  warning  letter-case\n 1  error    illegal-move\n"


def test_every_option_is_in_the_manual(pgnlint):
    manual = "".join(path.read_text() for path in Path(pgnlint.root, "docs").glob("*.md"))
    options = {word for word in pgnlint("generate", "bash").out.replace('"', " ").split() if word.startswith("--")}
    assert len(options) > 30 and [option for option in options if option not in manual] == []

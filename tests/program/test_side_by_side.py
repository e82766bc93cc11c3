"""Workers read, unpack and compress. Nothing that comes out may show how many there are."""
import gzip
import os
import random
import select
import struct
import subprocess
from pathlib import Path

import pytest
from dump import dump

GAMES = dump(20_000).replace("Be7 { [%clk 0:00:50] }", "be7", 3).replace("Game 19999", "Last").encode() + b"1. Ke2 *\n"
ROWS = "games", "--fields", "game,line,Event,moves"


def zstd(data, *flags):
    return subprocess.run(["zstd", "-c", *flags], input=data, capture_output=True, check=True).stdout


def mark(size):
    return struct.pack("<III", 0x184D2A50, 4, size)


def marked(text):
    return mark(len(frame := zstd(text))) + frame


def pieces(text, size):
    return [text[at:at + size] for at in range(0, len(text), size)]


@pytest.fixture(scope="module")
def frames():
    return [marked(piece) for piece in pieces(GAMES, 900_001)]


@pytest.fixture
def outcome(pgnlint):
    """That of one thread, which two and five must share."""
    def of(*words, **options):
        runs = [pgnlint(*words, "--threads", threads, **options) for threads in "125"]
        assert all((run.returncode, run.err, run.out) == (runs[0].returncode, runs[0].err, runs[0].out) for run in runs)
        return runs[0]

    return of


def test_marked_frames_give_the_text_from_a_file_and_a_pipe(pgnlint, write, outcome, frames):
    expected = pgnlint(*ROWS, "--threads", "1", stdin=GAMES, status=1)
    assert outcome(*ROWS, write("a.pgn.zst", b"".join(frames)), status=1).out == expected.out
    assert outcome(*ROWS, stdin=b"".join(frames), status=1).err == expected.err


@pytest.mark.parametrize("odd_one", [
    zstd, lambda text: mark(2 ** 32 - 1) + zstd(text), lambda text: mark(7) + zstd(text),
    lambda text: mark(len(zstd(text)) + 5) + zstd(text), lambda text: mark(0) + marked(b"") + marked(text),
    lambda text: b"".join(map(marked, pieces(text, 30_000)))],
    ids=["no mark", "absurd size", "too short", "too long", "empty", "small"])
def test_a_frame_of_another_kind_among_them(pgnlint, outcome, frames, odd_one):
    packed = b"".join([*frames[:2], odd_one(pieces(GAMES, 900_001)[2]), *frames[3:]])
    assert outcome(*ROWS, stdin=packed, status=1).out == pgnlint(*ROWS, stdin=GAMES).out


def test_a_mark_that_points_past_the_end_costs_no_game(outcome):
    done = outcome("check", "-", stdin=mark(15 << 20) + zstd(b"1. e4 *\n") * 400_000, status=0)
    assert "checked 400000 games" in done.err.replace(",", "")


def test_a_frame_past_the_limit_is_read_as_a_stream(outcome):
    swollen = b'[Round "1"]\n1. d4 {%s} *\n' % (b"x" * 2 ** 20) * 41
    done = outcome("games", "--fields", "moves", stdin=b"".join(map(marked, [b"1. e4 *\n", swollen, b"1. c4 *"])))
    assert (done.returncode, done.out.split()) == (0, ["moves", "e4", *["d4"] * 41, "c4"])


@pytest.mark.parametrize("place", [5, 13, 18, 4000, -2])
def test_a_cut_or_corrupt_frame_gives_the_games_before_it_and_one_error(outcome, frames, place):
    before, frame = b"".join(frames[:3]), bytearray(frames[3])
    cut = outcome(*ROWS, stdin=before + frame[:place], status=2)
    frame[place] ^= 0x55
    corrupt = outcome(*ROWS, stdin=before + frame + b"".join(frames[4:]), status=2)
    assert cut.err.count("the zstd data is cut short") == corrupt.err.count("the zstd data is") == 1
    assert min(cut.out.count("\n"), corrupt.out.count("\n")) >= GAMES[:3 * 900_001].count(b"[Event ")


@pytest.mark.parametrize("number", [0, 3])
def test_a_frame_that_claims_too_small_a_window_has_one_outcome(outcome, number):
    frame = bytearray(marked(b"1. e4 {%s} *\n" % random.Random(1).randbytes(200_000).hex().encode() * 9))
    sound = bytes(frame)
    frame[17] = 0x38  # 128 KiB
    run = outcome("check", "-", stdin=sound * number + frame + sound)
    # Some versions of zstd get by with the larger window of an earlier frame, and the checksum then holds.
    if number > 0 and run.returncode == 0:
        assert run.err == "checked 45 games in 1 file: no findings\n"
    else:
        assert run.returncode == 2 and "data is corrupt" in run.err


@pytest.mark.parametrize("count", [0, 3])
def test_a_file_that_ends_after_a_mark_is_cut_short(outcome, frames, count):
    packed = b"".join(frames[:count]) + frames[count][:12]
    assert "data is cut short" in outcome("check", "-", stdin=packed, status=2).err


def test_a_corrupt_file_says_how_much_of_it_is_sound(outcome, frames):
    sound = b"".join(frames[:3])
    assert f"garbled after its first {len(sound)} bytes" in outcome("check", "-", stdin=sound + b"<html>", status=2).err


def test_the_games_before_a_fault_of_encoding_are_all_given(outcome):
    place = GAMES.index(b"Game 9000")
    packed = b"".join(map(marked, pieces(GAMES[:place] + b"\xff" + GAMES[place:], 900_001)))
    done = outcome("extract", "--encoding", "shift_jis", stdin=packed, status=2)
    assert '"Game 8999"' in done.out and "Game 9000" not in done.out and "without loss" in done.err


@pytest.mark.posix("select on a pipe")
def test_a_download_that_pauses_gives_what_has_come(pgnlint, frames):
    with pgnlint.start("fen", "--threads", "5", stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(frames[0] + frames[1][:100])
        process.stdin.flush()
        has_rows = select.select([process.stdout], [], [], 120)[0]
        process.kill()
    assert has_rows


@pytest.mark.parametrize("text", [GAMES, b"\xef\xbb\xbf" + GAMES.replace(b"\n", b"\r\n"),
                                  GAMES + b"1. e4 {" + b"long " * 500_000 + b"} e5 *\n\n" + GAMES[:100_000]],
                         ids=["plain", "windows", "long game"])
def test_a_large_plain_file(pgnlint, write, outcome, text):
    assert len(text) > 5 << 20
    assert outcome(*ROWS, write("a.pgn", text), status=1).out == pgnlint(*ROWS, stdin=text).out


@pytest.mark.parametrize("choice", [[], ["--sample", "0.5"], ["--limit", "30"], ["--where", "game>9000"]])
def test_games_that_their_tags_rule_out_are_counted(outcome, choice):
    text = GAMES.replace(b"Game 15000", b"Caf\xe9")
    done = outcome(*ROWS, "--where", "Event~777", *choice, stdin=text)
    rows = [line.split(",") for line in done.out.splitlines()[1:]]
    assert rows and all(event == f"Game {number}" and "777" in number for number, _, event, _ in rows)
    assert "not chosen" in done.err and ("--limit" in choice or "--sample" in choice or "Windows-1252" in done.err)


def test_small_archives_come_in_order_with_their_faults(write, outcome):
    for number, piece in enumerate(dump(12).split("[Event")[1:]):
        write(f"{number:02}.pgn.gz", gzip.compress(f"[Event{piece}".encode()))
    write("03.pgn.gz", Path("03.pgn.gz").read_bytes()[:40])
    write("05a.pgn", '[Event "Plain"] *')
    write("07a.pgn.zst", zstd(b'[Event "Swollen"] {%s} *\n' % (b"x" * 2 ** 20) * 30))
    done = outcome("games", "--fields", "Event", ".", status=2)
    games = [f"Game {number}" for number in range(1, 13)]
    assert done.out.splitlines()[1:] == [*games[:3], *games[4:6], "Plain", *games[6:8], *["Swollen"] * 30, *games[8:]]
    assert "03.pgn.gz: the gzip data is cut short" in done.err and done.err.endswith("; 1 failure, named above\n")


def test_a_compressed_output_has_the_same_bytes_and_marks_its_frames(pgnlint, write):
    noise = random.Random(1)
    text = write("a.pgn", "".join(f'[Event "{noise.randbytes(400).hex()}"]\n\n1. e4 *\n\n' for _ in range(12_000)))
    for threads in "125":
        pgnlint("extract", text, "-o", f"{threads}.pgn.zst", "--threads", threads, status=0)
    packed = Path("1.pgn.zst").read_bytes()
    assert packed == Path("2.pgn.zst").read_bytes() == Path("5.pgn.zst").read_bytes()
    assert packed.startswith(zstd(b"")[:4]) and packed.count(mark(0)[:8]) == 2
    assert zstd(packed, "-d") == pgnlint("extract", text).stdout == pgnlint("extract", "5.pgn.zst").stdout
    for at in packed.index(mark(0)[:8]), packed.rindex(mark(0)[:8]):
        size, = struct.unpack_from("<I", packed, at + 8)
        assert zstd(packed[at + 12:at + 12 + size], "-d") in text.read_bytes()


def test_an_empty_compressed_output_is_a_zstd_file(pgnlint):
    pgnlint("fen", "--where", "plies>9", "-o", "a.zst", stdin="1. e4 *")
    assert os.path.getsize("a.zst") > 0 and zstd(Path("a.zst").read_bytes(), "-d") == b""

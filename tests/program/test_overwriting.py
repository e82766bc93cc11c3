"""No output replaces what a user keeps."""
import gzip
from pathlib import Path

import pytest

GAME = '[Event "Alder Cup"]\n\n1. e4 e5 2. Ke3 *\n'
FEN = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"


@pytest.mark.parametrize("command", ["check -o", "fen -o", "check --write-baseline", "fmt --diff -o", "fmt --check -o",
                                     "check --diff -o", "check --fix -o"])
@pytest.mark.parametrize("name, content", [
    ("a.pgn", GAME.encode()), ("A.PGN", b"Round one\n"), ("a.pgn.gz", gzip.compress(GAME.encode(), mtime=0)),
    ("games.txt", GAME.encode()), ("notes.txt", b"Club night\n\n" + GAME.encode()),
    ("wide.txt", GAME.encode("utf-16")), ("bare", b"\xef\xbb\xbf1. e4 e5 *")])
def test_games_are_not_replaced_by_a_report(pgnlint, write, command, name, content):
    kept = write(name, content)
    assert "would overwrite the games" in pgnlint(*command.split(), kept, write("b.pgn", GAME), status=2).err
    assert kept.read_bytes() == content


@pytest.mark.parametrize("command", [["rules"], ["generate", "man"], ["board"]])
def test_every_command_has_the_guard(pgnlint, write, command):
    assert "would overwrite" in pgnlint(*command, "-o", write("a.pgn", GAME), status=2).err


def test_positions_are_not_replaced_by_a_report(pgnlint, write):
    assert "the positions" in pgnlint("check", "-o", write("a.fen", FEN), write("b.fen", FEN), status=2).err
    assert "the positions" in pgnlint("board", "-o", "a.fen", status=2).err


FENCE = "```pgn\n1. e4 *\n```\n"


@pytest.mark.parametrize("command, first, second, content", [
    ("fmt -o", "a.pgn", "b.pgn", "1. e4 *\n"), ("fmt -o", "z.PGN", "b.txt", "1. e4 *\n"),
    ("repair -o", "a.pgn", "b.pgn.gz", "1. e4 *\n"), ("fmt -o", "a.txt", "b.TXT", "1. e4 *\n"),
    ("fmt -o", "a", "b", "1. e4 *\n"), ("fen -o", "a.fen", "b.epd", f"{FEN[:-4]} bm e4;\n"),
    ("games --column pgn -o", "a.csv", "b.tsv", "pgn\n1. e4\n"), ("check -o", "a.md", "b.markdown", FENCE),
    ("check --write-baseline", "a.md", "b.md", FENCE), ("check --between [ ] -o", "a.tex", "b.tex", "see [1. e4]")])
def test_a_file_of_the_kind_that_is_read_is_replaced_only_on_demand(pgnlint, write, command, first, second, content):
    words = [*command.split(), write(first, content), write(second, content)]
    assert "or add `--overwrite`" in pgnlint(*words, status=2).err
    assert Path(first).read_text() == content
    pgnlint(*words, "--overwrite", status=0)
    write(first, "")
    pgnlint(*words, status=0)


@pytest.mark.parametrize("command, name", [("fmt - -o", "a.pgn"), ("repair -o", "a.pgn.zst"),
                                           ("games --column pgn -o", "a.csv"),
                                           ("check --stdin-filename b.md -o", "a.md")])
def test_a_pattern_that_fits_one_file_costs_none(pgnlint, write, command, name):
    assert "--overwrite" in pgnlint(*command.split(), write(name, "mine"), status=2).err


def test_an_archive_takes_in_a_new_week(pgnlint, write):
    words = ["fmt", "-o", write("all.pgn", "1. e4 *\n"), "all.pgn", write("week.pgn", "1. d4 *\n")]
    assert "would overwrite this input" in pgnlint(*words, status=2).err
    pgnlint(*words, "--overwrite", status=0)
    assert pgnlint.rows("games", "--fields", "moves", "all.pgn") == [{"moves": "e4"}, {"moves": "d4"}]


def test_overwrite_lets_no_report_replace_games(pgnlint, write):
    assert "the games" in pgnlint("check", "--overwrite", "-o", write("a.pgn", GAME), "a.pgn", status=2).err


@pytest.mark.parametrize("command, name", [("fmt", "all.pgn"), ("repair", "all.pgn"), ("games", "all.csv"),
                                           ("fen --fail-on never --disable not-pgn", "all.fen")])
@pytest.mark.parametrize("content", [None, b"<html>404</html>", b"Too many requests\n", b"no game\n" * 9000,
                                     gzip.compress(b"1. e4 e5 *\n\n" * 99_000, mtime=0)[:-600]],
                         ids=["missing", "page", "complaint", "prose", "cut"])
def test_a_bad_input_leaves_the_output_as_it_was(pgnlint, write, command, name, content):
    if content is not None:
        write("bad.pgn", content)
    words = [*command.split(), "--overwrite", "-o", write(name, "mine"), write("a.pgn", "1. e4 *"), "bad.pgn"]
    assert f"nothing is written to {name}" in pgnlint(*words, status=2).err
    assert Path(name).read_text() == "mine"


def test_a_file_that_is_no_pgn_is_reported_as_any_fault_is(pgnlint, write):
    pgnlint("check", "-o", write("report", "old"), write("page.pgn", "<html>404</html>"), status=1)
    assert "[not-pgn]" in Path("report").read_text()


@pytest.mark.parametrize("command", ["check --baseline known", "check", "fen", "fmt"])
def test_a_baseline_is_not_replaced(pgnlint, write, tmp_path, command):
    pgnlint("check", "--write-baseline", "known", write("a.pgn", GAME), status=0)
    baseline = (tmp_path / "known").read_text()
    (tmp_path / "link").symlink_to("known")
    for name in "known", "link":
        assert "the baseline" in pgnlint(*command.split(), "-o", name, "a.pgn", status=2).err
    assert (tmp_path / "known").read_text() == baseline


def test_a_report_and_a_baseline_do_not_share_a_file(pgnlint, write, tmp_path):
    pgnlint("check", "--write-baseline", "new", "-o", "./new", write("a.pgn", GAME), status=2)
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize("flag", ["-o", "--write-baseline"])
@pytest.mark.parametrize("name, options", [("pgnlint.toml", []), ("sub/pgnlint.toml", []), ("own", ["--config=own"])])
def test_the_settings_are_not_replaced(pgnlint, write, flag, name, options):
    settings = write(name, 'fail-on = "error"\n')
    assert "the settings" in pgnlint("check", *options, flag, name, write("a.pgn", GAME), status=2).err
    assert settings.read_text() == 'fail-on = "error"\n'


@pytest.mark.parametrize("command", [
    "check -o out", "check --statistics -o out", "check --format jsonl -o out", "check --format sarif -o out",
    "check --diff -o out", "check --write-baseline out", "check --write-baseline /dev/null -o /dev/null", "fen -o out",
    "fen -o out.fen", "fen --format csv -o out", "fen --format epd -o out.epd.zst", "games -o out.csv",
    "fmt -o out"])
def test_a_command_replaces_its_own_output(pgnlint, write, command):
    write("a.pgn", GAME + "\n1. e4 e5 2. nf3 *\n")
    for _ in range(2):
        assert pgnlint(*command.split(), "a.pgn").returncode != 2


def test_fixed_text_from_a_pipe_replaces_games(pgnlint, write):
    out = write("out.pgn", GAME)
    pgnlint("check", "--fix", "--overwrite", "-o", out, "-", stdin="1. nf3 *", status=0)
    assert out.read_text() == "1. Nf3 *"


@pytest.mark.parametrize("command, download", [
    (["fmt", "-"], ""), (["repair"], "\n"), (["check", "--fix", "-"], "<html>404</html>\n")])
def test_a_failed_download_replaces_no_archive(pgnlint, write, command, download):
    archive = write("all.pgn", "1. e4 *\n")
    assert "nothing is written" in pgnlint(*command, "--overwrite", "-o", archive, stdin=download, status=2).err
    assert archive.read_bytes() == b"1. e4 *\n"


@pytest.mark.parametrize("end", ["", " 2. N", " 2. Nf3 {a rem", " (1... c5", ' 1-0\n\n[Event "Spr'])
@pytest.mark.parametrize("command", ["games -o all.csv", "fen -o all.fen", "fmt --overwrite -o all.pgn",
                                     "games --where White=nobody -o all.csv", "games --sample 0.0001 -o all.csv"])
def test_a_cut_file_replaces_no_whole_output(pgnlint, write, command, end):
    whole = '[Result "1-0"]\n\n1. e4 e5 1-0\n\n'
    pgnlint(*command.split(), write("a.pgn", whole * 3), status=0)
    output = Path(command.split()[-1])
    before = output.read_bytes()
    cut = write("a.pgn", whole + whole.removesuffix(" 1-0\n\n") + end)
    assert "a.pgn is cut short" in pgnlint(*command.split(), cut, status=2).err
    assert output.read_bytes() == before


def test_an_archive_takes_in_a_cut_week_and_still_gives_tables(pgnlint, write):
    whole = '[Result "1-0"]\n\n1. e4 e5 1-0\n\n'
    archive = write("all.pgn", whole)
    pgnlint("fmt", "--overwrite", "-o", archive, archive, write("week.pgn", whole + whole[:-6]), status=1)
    table = write("all.csv", "old")
    pgnlint("games", "-o", table, archive, status=1)
    assert len(table.read_text().splitlines()) == 3

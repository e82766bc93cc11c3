"""`extract`: its routes, its files and its forms."""
import os
import resource
from pathlib import Path

import pytest

from dump import dump

BROKEN = '[Event "Broken"]\n\n1. e4 e5 2. Ke3 *\n\n'
TREE = ('[Event "Tree"]\n[Result "1-0"]\n[PlyCount "3"]\n\n'
        "1. e4 {Best.} e5 ({Or} 1... c5 $1 2. Nf3 (2. c3)) 2. Nf3 1-0\n\n")


def games_with(tag, *values):
    return "".join(f'[{tag} "{value}"]\n\n1. e4 *\n\n' for value in values)


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_text().count("1. e4")
            for path in Path(folder).rglob("*") if path.is_file()}


def test_a_game_is_copied_as_it_was_written_and_an_invalid_one_is_reported(pgnlint):
    typed = '% a title\r\n[White "Arvel"]\r\n\r\n1.e4   e5!? {as typed}\r\n2.ngf3 *\r\n\r\n'
    done = pgnlint("extract", stdin=typed + BROKEN + "1. d4", status=1)
    assert done.out == typed + "1. d4\n*\n\n"
    assert "`Ke3` is illegal" in done.err and "wrote 2 games; 1 game left out" in done.err


@pytest.mark.parametrize("words", [["--where", "score=1"], ["--sample", "0.5"], ["--shard", "1/3", "--limit", "5"],
                                   ["--pieces", "Qa4", "--sort", "White", "--limit", "3"], ["--unique"]])
@pytest.mark.parametrize("threads", "13")
def test_the_output_and_the_rest_are_the_input(pgnlint, words, threads):
    text = dump(900) + BROKEN + dump(2) + "{The end.}\n"
    done = pgnlint("extract", *words, "--threads", threads, "--rest", "rest.pgn", stdin=text)
    assert done.out and sorted((done.out + Path("rest.pgn").read_text()).split()) == sorted(text.split())


@pytest.mark.parametrize("tag, values", [
    ("WhiteElo", ["900", "1000", "2100?", "unrated"]), ("Round", ["1.2", "1.9", "1.10", "2", "10", "?"]),
    ("Date", ["1999-12-31", "2000.01.02", "2000.??.??", "2001.01.01", "????.??.??"]),
    ("Eval", ["-10", "-1.5", "-1.25", "0", "0.05", "0.5", "3", "A9", "A10", "B", "Ba", ""])])
def test_a_sort_has_the_order_of_conditions_and_unknown_values_last(pgnlint, tag, values):
    mixed = games_with(tag, *values[1::2], *values[::2])
    assert pgnlint("extract", "--sort", tag, stdin=mixed).out == games_with(tag, *values)
    assert pgnlint("extract", "--sort", f"{tag}:desc", stdin=mixed).out == games_with(tag, *values[-2::-1], values[-1])


def test_a_sort_is_stable_and_a_limit_counts_after_it(pgnlint):
    done = pgnlint("extract", "--sort", "plies:desc,White", "--limit", "2", stdin=dump(50))
    assert [row["Event"] for row in pgnlint.rows("games", "--fields", "Event", stdin=done.out)] == ["Game 5", "Game 25"]


@pytest.mark.posix("TMPDIR")
def test_a_temporary_file_that_cannot_be_made_is_told(pgnlint):
    done = pgnlint("extract", "--unique", stdin=dump(4000), env={**os.environ, "TMPDIR": "missing"}, status=2)
    assert "cannot use a temporary file" in done.err and done.out == ""


def test_a_value_becomes_one_safe_name_of_its_own(pgnlint):
    values = ["../up", "a/b", "a_b", "A_B", "con", "?", "", "unknown", "x" * 400, "x" * 401, ".git", "-rf", "end."]
    assert "to 12 files" in pgnlint("extract", "-o", "out/{Event}.pgn", stdin=games_with("Event", *values) * 2).err
    assert files_in("out") == {f"{name}.pgn": 2 for name in [
        "_._up", "A_B", "a_b-2", "a_b-3", "_con", "unknown", "x" * 157, "x" * 157 + "-2", "_git", "_rf", "end_"]} | {
        "unknown-2.pgn": 4}


def test_a_split_by_folder_and_count(pgnlint):
    pgnlint("extract", "--games-per-file", "2", "-o", "{{by}}/{Site}/{part}.pgn", stdin=games_with("Site", *"abaaaa"))
    assert files_in("{by}") == {"a/1.pgn": 2, "a/2.pgn": 2, "a/3.pgn": 1, "b/1.pgn": 1}


@pytest.mark.posix("a limit on open files")
def test_a_split_has_more_files_than_may_be_open(pgnlint):
    pgnlint("extract", "-o", "out/{game}.pgn", stdin="1. e4 *\n" * 200, status=0,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (32, 32)))
    assert len(files_in("out")) == 200


@pytest.mark.posix("a limit on the size of files")
def test_a_split_that_fails_leaves_nothing(pgnlint):
    done = pgnlint("extract", "-o", "out/{Site}.pgn", stdin=games_with("Site", "a", *"b" * 100), status=2,
                   preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)))
    assert "cannot write to out/b.pgn" in done.err and not Path("out").exists()


def test_each_file_of_a_split_is_guarded(pgnlint, write):
    write("out/b.pgn", games_with("Site", "b", "b"))
    week = write("week.pgn", games_with("Site", "a", "b"))
    assert "out/b.pgn: `-o` would overwrite" in pgnlint("extract", "-o", "out/{Site}.pgn", week, status=2).err
    pgnlint("extract", "--overwrite", "-o", "out/{Site}.pgn", week, "missing.pgn", status=2)
    assert files_in("out") == {"b.pgn": 2}
    pgnlint("extract", "--overwrite", "-o", "out/{Site}.pgn", "out", week, status=0)
    assert files_in("out") == {"a.pgn": 1, "b.pgn": 3}


@pytest.mark.parametrize("text, words, says", [
    (BROKEN, ["extract"], "an invalid game"), (BROKEN, ["merge"], "an invalid game"),
    ("{The end.}", ["extract", "--sort", "White"], "the text between games"),
    ('[Site "a"]\n1. Nxf3 *', ["extract", "--width", "60"], "the sign of a slip"),
    ('[Site "a"]\n1. Nxf3 *', ["merge"], "the sign of a slip"), ("", ["extract", "--where", "Evnt=Tree"], "so all"),
    ("", ["fmt", "--where", "Evnt=Tree"], "so all")])
def test_an_input_is_not_replaced_at_a_loss(pgnlint, write, text, words, says):
    path = write("all.pgn", TREE + text)
    assert says + " would be lost" in pgnlint(*words, "--overwrite", "-o", path, path, status=2).err
    assert path.read_text() == TREE + text


@pytest.mark.parametrize("words, says", [
    (["--rest", "-"], "need a file each"), (["--rest", "a.pgn", "-o", "./a.pgn"], "need a file each"),
    (["--rest", "old.pgn"], "`--rest` would overwrite"), (["--games-per-file", "3"], "go together"),
    (["-o", "{part}.pgn"], "go together"), (["-o", "{Event}"], "needs an extension"), (["-o", "{a.pgn"], "no partner"),
    (["-o", "{evnt}.pgn"], "unknown field"), (["--sort", "Date:down"], "perhaps with `:desc`"),
    (["--notation", "lan"], "`long`"), (["--add", "elo"], "eco, plycount and fen"), (["--add", "eco"], "`--openings`"),
    (["--rename", "old.pgn"], "old.pgn:1: a row needs"), (["--ignore-variations", "--notation", "uci"], "`--strip"),
    (["--notation", "uci", "a.epd"], "name the output `.pgn`"), (["-o", "b.epd", "old.pgn"], "`pgnlint fen`"),
    (["-o", "{Event}/../a.pgn"], "`..` after a field"), (["--rest", "{Event}.pgn"], "without braces"),
    (["--rest", "b.epd"], "name it `.pgn`"), (["--rest", "b.pgn", "a.epd"], "name it `.fen` or `.epd`"),
    (["--keep-tags", "Evnt", "--overwrite", "-o", "old.pgn", "old.pgn"], "a tag that no game has")])
def test_wrong_usage_shows_the_right_form(pgnlint, write, words, says):
    write("old.pgn", TREE)
    write("a.epd", "4k3/8/8/8/8/8/8/4K2R w K -\n")
    assert says in pgnlint("extract", *words, stdin=TREE, status=2).err


@pytest.mark.parametrize("name, table", [
    ("a.tsv", "# old\tnew\n\nArwel, T\tArvel, Tö\n"), ("a.csv", '"Arwel, T","Arvel, Tö"\r\n'),
    ("a.csv", "Arwel, T;Arvel, Tö;\r\n".encode("cp1252"))], ids=["tabs", "commas", "excel"])
def test_new_names_come_before_all_else(pgnlint, write, name, table):
    text = games_with("Black", "Arwel, T", "Arvel, Tö", "Okrin")
    pgnlint("extract", "--rename", write(name, table), "--where", "Black~arvel", "--unique", "-o", "o/{Black}.pgn",
            stdin=text, status=0)
    assert [path.read_text() for path in Path("o").iterdir()] == [games_with("Black", "Arvel, Tö")]


def test_added_tags_leave_the_rest_as_it_was_written(pgnlint, write):
    write("a.tsv", 'eco\tname\tpgn\nB00\tThe "King"\t1. e4\n')
    text = '[Site "a"]\n[Variation "b"]\n[ECO "A00"]\n\n1.e4  *\n\n1.e4 e5 *\n\n'
    added = '[ECO "B00"]\n[Opening "The \\"King\\""]\n[PlyCount "{}"]\n\n'
    assert pgnlint("extract", "--add", "eco,plycount", "--openings", "a.tsv", "--where", "ECO=B00", stdin=text).out == \
        f'[Site "a"]\n{added.format(1)}1.e4  *\n\n{added.format(2)}1.e4 e5 *\n\n'


@pytest.mark.parametrize("words, moves", [
    (["--notation", "uci", "--strip", "comments,nags,numbers,results"], "e2e4 e7e5 (c7c5 g1f3 (c2c3)) g1f3"),
    (["--notation", "long", "--strip", "comments,variations"], "1. e2-e4 e7-e5 2. Ng1-f3 1-0"),
    (["--notation", "figurine", "--strip", "comments,variations"], "1. e4 e5 2. ♘f3 1-0"),
    (["--notation", "fr", "--strip", "comments,variations"], "1. e4 e5 2. Cf3 1-0"),
    (["--max-plies", "2"], "1. e4 {Best.} 1... e5 ({Or} 1... c5 $1) *"),
    (["--max-plies", "3", "--strip", "variations"], "1. e4 {Best.} 1... e5 2. Nf3 1-0"),
    (["--max-plies", "1", "--add", "fen", "--strip", "comments", "--width", "20"],
     "1. e4\n{rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1}\n*"),
    (["--split-variations"], "1. e4 {Best.} 1... e5 2. Nf3 1-0\n\n1. e4 {Best.} 1... {Or} c5 $1 2. Nf3 *\n\n"
                             "1. e4 {Best.} 1... {Or} c5 $1 2. c3 *"),
    (["--layout", "tree"], "1. e4\n{Best.}\n1... e5\n  ({Or}\n  1... c5 $1 2. Nf3\n    (2. c3))\n2. Nf3\n1-0")])
def test_forms(pgnlint, words, moves):
    assert pgnlint("extract", "--keep-tags", "none", *words, stdin=TREE, status=0).out == moves + "\n\n"


def test_a_game_that_is_cut_has_tags_that_fit(pgnlint):
    assert pgnlint("extract", "--max-plies", "1", "--keep-tags", "PlyCount,result", stdin=TREE).out == \
        '[PlyCount "1"]\n[Result "*"]\n\n1. e4 {Best.} *\n\n'


def test_the_tags_stay_that_the_moves_need(pgnlint):
    tags = '[Variant "Atomic"]\n[SetUp "1"]\n[FEN "4k3/8/8/8/8/8/8/4K2R w K - 0 1"]\n'
    assert pgnlint("extract", "--keep-tags", "none", stdin=f'[Site "a"]\n{tags}O-O *').out == f"{tags}\n1. O-O *\n\n"


def test_a_new_form_tells_of_the_sign_that_it_erases(pgnlint):
    done = pgnlint("extract", "--keep-tags", "none", stdin="1. Nxf3 *", status=0)
    assert done.out == "1. Nf3 *\n\n" and "`Nxf3`" in done.err and "sign of a slip" in done.err
    assert pgnlint("extract", "--strip", "comments", stdin="1. Nxf3 {a} *").out == "1. Nxf3 *\n\n"


def test_positions_among_games_become_games(pgnlint, write):
    done = pgnlint("extract", write("a.epd", "4k3/8/8/8/8/8/8/4K2R w K - bm Rh8+;\n"), write("a.pgn", TREE))
    assert '[FEN "4k3/8/8/8/8/8/8/4K2R w K - 0 1"]' in done.out and "{bm Rh8+;} *\n\n" + TREE in done.out


def test_fmt_takes_its_layout_from_the_settings(pgnlint, write):
    write("book/pgnlint.toml", 'layout = "tree"\nwidth = 30\n')
    moves = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 {[%clk 0:01:00]} b5 (d6 {The words of a comment that is long.})"
    path = write("book/a.pgn", moves + " *")
    pgnlint("fmt", "book", status=0)
    assert path.read_text().split("\n\n")[1].splitlines() == [
        "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6", "4. Ba4 Nf6 5. O-O Be7", "6. Re1 {[%clk 0:01:00]} 6...", "b5", "  (6... d6",
        "  {The words of a comment that", "  is long.})", "*"]
    pgnlint("fmt", "--check", "book", status=0)
    assert "extract" in pgnlint("fmt", "--help").out and "numbers" in pgnlint("fmt", "--strip", "numbers", "-").err


def test_width_0_is_one_line_a_game(pgnlint):
    assert pgnlint("fmt", "--width", "0", "-", stdin="e4 {a\n\n" + "b " * 99 + "} *").out.count("\n") == 10


@pytest.mark.parametrize("command", ["extract", "fmt", "merge"])
def test_the_text_around_games_is_never_replaced(pgnlint, write, command):
    path = write("a.md", "# Notes\n\n```pgn\n1. e4 *\n```\n")
    assert "around its games would be lost" in pgnlint(command, "--overwrite", "-o", path, path, status=2).err


@pytest.mark.posix("symlinks")
def test_two_files_of_a_split_are_never_one(pgnlint):
    Path("a").mkdir()
    Path("b").symlink_to("a")
    assert "one file" in pgnlint("extract", "-o", "{Site}/all.pgn", stdin=games_with("Site", *"ab"), status=2).err


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_line_keeps_its_end(pgnlint, write, end):
    first, second = (f"4k3/8/8/8/8/8/8/{rank} w - -{end}" for rank in ("4K2R", "R3K3"))
    write("a.epd", first + first + second)
    assert pgnlint("extract", "--unique", "a.epd").out == first + second
    assert pgnlint("extract", "--sort", "line:desc", "--limit", "2", "a.epd").out == second + first


def test_each_line_has_its_own_opening_and_its_own_file(pgnlint, write):
    write("a.tsv", "eco\tname\tpgn\nB20\tSicilian\te4 c5\nC20\tOpen\te4 e5\nC40\tKnight\te4 e5 Nf3\n")
    pgnlint("extract", "--add", "eco", "--openings", "a.tsv", "--split-variations", "--max-plies", "2",
            "-o", "out/{game}-{line}-{ECO}-{plies}.pgn", stdin='1. d4 *\n\n[SubVariation "a"]\n' + TREE)
    assert files_in("out") == {"1-1-unknown-1.pgn": 0, "2-3-C20-2.pgn": 1, "2-3-B20-2.pgn": 1}
    assert pgnlint.rows("games", "--fields", "Opening,SubVariation", "out/2-3-B20-2.pgn") == [
        {"Opening": "Sicilian", "SubVariation": None}]


def test_a_limit_counts_lines(pgnlint):
    done = pgnlint("extract", "--split-variations", "--limit", "2", stdin=TREE + BROKEN, status=0)
    assert done.out.count("[Event") == 2 and done.err == "wrote 2 games; stopped at the limit\n"


def test_a_line_of_uci_is_that_under_any_settings(pgnlint, write):
    write("pgnlint.toml", 'layout = "tree"\nlanguage = "de"\n')
    done = pgnlint("extract", "--notation", "uci", "--keep-tags", "none", "--width", "0", "--where", "FEN=",
                   stdin="1. Sf3 (1. e4) *")
    assert (done.out, done.err) == ("1. g1f3 (1. e2e4) *\n\n", "wrote 1 game\n")


def test_a_tree_gives_the_export_format_back(pgnlint):
    flow = pgnlint("fmt", "-", stdin="e4 {" + "word " * 13 + "[%eval\n+0.43]} *").out
    assert "[%eval\n" in flow
    assert pgnlint("fmt", "-", stdin=pgnlint("fmt", "--layout", "tree", "-", stdin=flow).out).out == flow


def test_a_name_matches_as_it_looks(pgnlint, write):
    done = pgnlint("extract", "--rename", write("a.tsv", "Mu\u0308hl,\u00a0A\tMuehl\n"),
                   stdin=games_with("White", "Mühl,  A", "Muhl, A"))
    assert done.out == games_with("White", "Muehl", "Muhl, A") and "1 name changed" in done.err


@pytest.mark.parametrize("table, players", [("A\tB\nB\tC\n", ["C", "C"]), ("A\tB\nB\tA\n", ["B", "A"])])
def test_a_chain_of_new_names_is_followed(pgnlint, write, table, players):
    renamed = pgnlint("extract", "--rename", write("names.tsv", table), stdin='[White "A"] [Black "B"] e4 *').out
    assert list(pgnlint.rows("games", "--fields", "White,Black", stdin=renamed)[0].values()) == players

"""Choosing by position, and the fields that serve it."""
import csv
import io

import pytest

NIMZO = "d4 Nf6 c4 e6 Nc3 Bb4"
GAMES = [f"{NIMZO} e3", "c4 e6 Nc3 Bb4 d4 Nf6", "e4 c5 Nf3 d6 Nc3 e5 Nd5", "e4 (d4 Nf6 c4 e6 Nc3 Bb4) e5",
         "c4 e5 d3 Nc6 e4 Nd4", '[FEN "4k3/1P5r/8/8/8/8/P7/4K3 w - - 0 1"] b8=R+ Kd7',
         '[FEN "4k3/p6r/8/8/8/8/8/R3K3 w Q - 0 1"] O-O-O Ke7']
OPENINGS = "eco\tname\tpgn\nA40\tQueen's Pawn\t1. d4\nE20\tNimzo-Indian\t1. d4 Nf6 2. c4 e6 3. Nc3 Bb4\n"


def text_of(games):
    return "".join(f'[Event "{number}"]\n{moves} *\n\n' for number, moves in enumerate(games, 1))


def column(pgnlint, command, field, *words, games=GAMES):
    return [row[field] for row in pgnlint.rows(command, "--fields", field, *words, stdin=text_of(games), status=0)]


@pytest.mark.parametrize("words, found", [
    (["--position", "1. d4 Nf6 2. c4 e6 3. Nc3 Bb4"], [(1, 6), (2, 6)]),
    (["--position", NIMZO, "--variations"], [(1, 6), (2, 6), (4, 6)]),
    (["--position", "d2d4", "--position", "1.e4 c5"], [(1, 1), (3, 2)]),
    (["--position", "Sf3", "--position", "e4 c5 Sf3", "--language", "de", "--where", "game<4"], [(3, 3)]),
    (["--position", "4k3/p6r/8/8/8/8/8/2KR4"], [(7, 1)]),
    (["--position", "4k3/p6r/8/8/8/8/8/2KR4 b KQkq e3 9 9"], [(7, 1)]),
    (["--position", "4k3/p6r/8/8/8/8/8/2KR4 w"], []),
    (["--position", "2kr4/8/8/8/8/8/P6R/4K3 w", "--either-color"], [(7, 1)]),
    (["--pieces", "Nd5,pd6"], [(3, 7)]), (["--pieces", "Nd5 pd6", "--either-color"], [(3, 7), (5, 6)]),
    (["--pieces", "Rd1,Kc1"], [(7, 1), (7, 2)]), (["--pieces", "Rb8", "--pieces", "nd4"], [(5, 6), (6, 1), (6, 2)]),
    (["--material", "KRPvKR"], [(6, 1), (6, 2)]), (["--material", "prv r"], [(6, 1), (6, 2)]),
    (["--material", "KP+vKRQ*"], [(6, 0)]), (["--material", "KRP*vKRP*", "--ply", "1"], [(6, 1), (7, 1)]),
    (["--material", "KRPvKR", "--either-color", "--final"], [(6, 2), (7, 2)]),
    (["--material", "KRPvKR", "--pieces", "Kc1", "--either-color"], []),
    (["--material", "KRPvKR", "--where", "to_move=w"], [(6, 2)]),
    (["--where", 'san~"=R"'], [(6, 1)]), (["--where", "san~=R"], [(6, 1)]), (["--where", "san~bb"], []),
    (["--where", "piece=b", "--where", "move_number=3"], [(1, 6)]),
    (["--where", "legal_moves=e1c1"], [(7, 0)]), (["--where", "check=true", "--where", "piece_count<9"], [(6, 1)])])
def test_a_search_finds_its_positions_and_their_games(pgnlint, words, found):
    rows = pgnlint.rows("fen", "--fields", "game,ply", *words, stdin=text_of(GAMES))
    assert [(row["game"], row["ply"]) for row in rows] == found
    if not {"--ply", "--final"} & set(words):
        assert column(pgnlint, "games", "game", *words) == sorted({game for game, _ in found})


def test_a_draw_is_among_the_positions_that_are_found(pgnlint):
    assert {column(pgnlint, "fen", "ply", "--pieces", "Nd2", "--per-game", "1", "--seed", str(seed),
                   games=["d4 d5 Nd2 e6 Nb3"])[0] for seed in range(12)} == {3, 4}


@pytest.mark.parametrize("variant, moves, words, plies", [
    ("Crazyhouse", "e4 d5 exd5 Qxd5 P@e2", ["--material", "KQRRBBNNPPPPPPPPvKQRRBBNNP*"], [0, 1, 2, 3, 5]),
    ("Crazyhouse", "e4 d5 exd5 Qxd5 P@e2", ["--position", "rnb1kbnr/ppp1pppp/8/3q4/8/8/PPPPPPPP/RNBQKBNR[p] b"], [5]),
    ("Atomic", "Nf3 a6 Ne5 a5 Nxd7#", ["--where", "piece_count<32"], [5]),
    ("Horde", "a5 h6 a4 g6 a3 e6 a2", ["--pieces", "Pa2,Pa3,Pa4,Pa5,pg6"], [7])])
def test_a_search_in_a_variant(pgnlint, variant, moves, words, plies):
    assert column(pgnlint, "fen", "ply", *words, games=[f'[Variant "{variant}"] {moves}']) == plies
    assert column(pgnlint, "games", "game", *words, games=[f'[Variant "{variant}"] {moves}']) == [1]


def test_a_game_that_could_not_be_searched_to_its_end_is_told(pgnlint):
    done = pgnlint("games", "--pieces", "Nd5", stdin="1. e4 e5 2. Ke3 *\n\n1. d4 *", status=0)
    assert "1 invalid game could be searched only up to an error" in done.err


@pytest.mark.parametrize("words, says", [
    (["--position", "8/8/8/4k3/8/4P3/4K3 w"], "7 ranks"), (["--position", "8/8/8/4k3/8/8/4P3/4K3 x"], "write a FEN"),
    (["--position", "1. e4 e4"], "`e4` is illegal"), (["--position", "1. e4 (1. d4)"], "more than one line"),
    (["--position", ""], "such as `1. e4 c5`"), (["--position", "Najdorf"], "such as `1. e4 c5`"),
    (["--pieces", "d5"], "as in `Nd5,pd6`"), (["--pieces", "Nd5,pd5"], "two men stand on d5"),
    (["--pieces", "Nd9"], "`Nd9` is no man on a square"), (["--material", "KRP"], "as in `KRPvKR`"),
    (["--material", "KR2PvKR"], "`2` is no piece's letter"), (["--material", "KRv"], "Black has no men"),
    (["--either-color"], "needs `--position`"), (["--where", "material=KPRvK"], "`--material` takes any order"),
    (["--where", "fen=8/8/8/4k3/8/8/4P3/4K3"], "`--position` finds a board"), (["--where", "mover=white"], "w or b"),
    (["--where", "check=yes"], "true or false"), (["--where", "clock>1:00"], "is a number"),
    (["--where", "san=1. e4"], "one move"), (["--where", "eco=B90"], "give `--openings`")])
def test_a_wrong_search_shows_the_right_form(pgnlint, words, says):
    assert says in pgnlint("games", *words, status=2).err


@pytest.mark.parametrize("field, values", [
    ("node", [0, 1, 2, 3, 4, 5, 6]), ("parent", [None, 0, 1, 1, 3, 3, 2]), ("depth", [0, 0, 0, 1, 1, 2, 0]),
    ("mover", [None, *"wbbwww"]), ("move_number", [None, 1, 1, 1, 2, 2, 2]),
    ("mover_elo", [None, 2100, None, None, 2100, 2100, 2100]), ("opponent_elo", [None, None, 2100, 2100] + [None] * 3),
    ("mover_score", [None, 0, 1, 1, 0, 0, 0]), ("halfmove_clock", [0, 0, 0, 0, 1, 0, 0]),
    ("piece_count", [32] * 6 + [31]), ("comment_before", [None] * 3 + ["or else", None, "sharp", None]),
    ("comment_text", [None, "best", None, None, None, None, None])])
def test_the_fields_of_a_tree(pgnlint, field, values):
    text = ('[WhiteElo "2100"]\n1. e4 {[%clk 0:01:00] best} d5 {[%eval 1]}'
            ' ({or} 1... {else} c5 2. Nf3 ({sharp} d4)) 2. exd5 0-1')
    assert [row[field] for row in pgnlint.rows("fen", "--variations", "--fields", field, stdin=text)] == values


@pytest.mark.parametrize("condition, found", [
    ("notes~capture", [(2, 3)]), ("notes~WRITE", [(2, 1), (2, 3)]), ("notes=write", []),
    ("board!=5|11", [(3, 0), (3, 1)])])
def test_a_condition_on_a_list_of_a_position(pgnlint, condition, found):
    games = ["Ngf3 {pgnlint: disable=over-disambiguated}", "Ngf3 e5 Ne5", '[FEN "4k3/8/8/8/8/8/P7/4K3 w - - 0 1"] a4']
    rows = pgnlint.rows("fen", "--fields", "game,ply", "--where", condition, stdin=text_of(games), status=0)
    assert [(row["game"], row["ply"]) for row in rows] == found


def test_a_move_has_the_number_of_the_text(pgnlint):
    games = ['[FEN "4k3/8/8/8/8/8/P7/4K3 w - - 0 1"] 23. a4 Kd7 (Ke7 a5) (7... Kf7 a5) a5 Kc6 30. a6']
    assert column(pgnlint, "fen", "move_number", "--variations", games=games) == [None, 23, 23, 23, 24, 7, 8, 24, 24,
                                                                                  30]


def test_repetitions_count_along_each_line(pgnlint):
    moves = "Nf3 Nf6 Ng1 Ng8 (Nd5 Nf3 Nf6 Ng1 Ng8) Nf3 Nf6 Rg1 Ng8 Rh1 Nf6"
    assert column(pgnlint, "fen", "repetitions", "--variations", games=[moves]) == [
        1, 1, 1, 1, 2, 1, 1, 2, 2, 2, 2, 2, 1, 1, 1, 1]


def test_the_hashes_are_those_that_the_book_format_publishes(pgnlint):
    assert column(pgnlint, "fen", "zobrist", games=["e4 d5 e5 f5 Ke2 Kf7"]) == [
        "463b96181691fc9c", "823c9b50fd114196", "0756b94461c50fb0", "662fafb965db29d4", "22a48b5a8e47ff78",
        "652a607ca3f242c1", "00fdd303c946bdd9"]


def test_a_position_as_a_key_and_as_numbers(pgnlint):
    start, after = pgnlint.rows("fen", "--fields", "epd,epd_before,board,board_before,material",
                                stdin='[FEN "4k3/8/8/8/8/8/P7/RN2K3 w Q - 0 1"] 1. a4 *')
    assert (after["epd"], after["material"]) == ("4k3/8/8/8/P7/8/8/RN2K3 b Q -", "KRNPvK")
    assert {square: man for square, man in enumerate(after["board"]) if man} == {0: 4, 1: 2, 4: 6, 24: 1, 60: 12}
    assert (after["epd_before"], after["board_before"], start["board_before"]) == (start["epd"], start["board"], None)


def test_endings(pgnlint):
    games = {"f3 e5 g4 Qh4#": "checkmate", '[FEN "7k/8/5K2/6Q1/8/8/8/8 w - - 0 1"] Qg6': "stalemate",
             '[FEN "7k/8/5K2/6q1/8/8/8/8 w - - 0 1"] Kxg5': "insufficient-material", "Nf3 Nf6 Ng1 Ng8 " * 4: "fivefold",
             '[FEN "7k/8/5K2/6R1/8/8/8/8 w - - 149 90"] Rg6': "seventy-five-moves", "Nf3 Nf6 Ng1 Ng8 " * 3: None,
             '[Variant "Atomic"] Nf3 a6 Ne5 a5 Nxd7#': "variant"}
    assert column(pgnlint, "games", "ending", games=games) == list(games.values())


def test_a_game_with_its_tags_and_its_text(pgnlint):
    text = '[White "a \\"b\\""]\n[Date "199?.01.01"]\n[Mine "é"]\n\n1.e4 ; a remark\ne5 *'
    assert pgnlint.rows("games", "--fields", "year,tags,pgn", stdin=text + "\n\n") == [
        {"year": None, "tags": {"White": 'a "b"', "Date": "199?.01.01", "Mine": "é"}, "pgn": text}]
    assert list(csv.reader(io.StringIO(pgnlint("games", "--fields", "pgn", stdin=text).out))) == [["pgn"], [text]]


@pytest.mark.parametrize("name, table", [
    ("names/a.tsv", OPENINGS), ("names/a.tsv", OPENINGS.replace("\n", "\r\n").encode("utf-16")),
    ("names/eco.pgn", f'[ECO "A40"]\n[Opening "Queen\'s Pawn"]\n\n1. d4 *\n\n[ECO "E20"]\n[Opening "Nimzo-Indian"]\n\n'
                      f'{NIMZO} *\n')], ids=["table", "excel", "games"])
def test_the_opening_is_that_of_the_last_named_position(pgnlint, write, name, table):
    write(name, table)
    assert column(pgnlint, "games", "eco", "--openings", name)[:4] == ["E20", "E20", None, None]
    assert column(pgnlint, "games", "opening", "--openings", "names", games=["d4 d5"]) == ["Queen's Pawn"]
    write("club/pgnlint.toml", 'openings = "../names"')
    assert pgnlint.rows("games", "--fields", "game", "--where", "eco>=E", write("club/a.pgn", text_of(GAMES))) == [
        {"game": 1}, {"game": 2}]


@pytest.mark.parametrize("name, table, says", [
    ("a.tsv", OPENINGS + "B00\tOdd\t1. e5\n", "a.tsv:4: `e5` is illegal"), ("a.tsv", "A40\tQ\td4\n", "no column"),
    ("a.tsv", OPENINGS + "B00\n", "a.tsv:4: this row lacks a cell"), ("a.pgn", "\n1. e4 *", "a.pgn:2: this game has"),
    ("a.pgn", "", "it has no openings")])
def test_a_wrong_table_of_openings_is_refused(pgnlint, write, name, table, says):
    error = pgnlint("games", "--openings", write(name, table), status=2).err
    assert says in error and "the columns `eco`, `name` and `pgn`" in error

"""--where, --sample, --shard, --limit and --per-game."""
import collections
import os
import re
import subprocess

import pytest

from dump import dump, game

ILLEGAL = '[Event "Slip"]\n\n1. e4 e5 2. Ke3 *\n\n'


def numbers(pgnlint, *words, **options):
    return [row["game"] for row in pgnlint.rows("games", "--fields", "game", *words, **options)]


@pytest.mark.parametrize("tag, condition, passing, failing", [
    ("WhiteElo", "white_elo>=2000", ["2000", "2100?", " 2050 ", "10000"], ["999", "?", "-", "", "unrated", None]),
    ("WhiteElo", "white_elo<2000", ["999"], ["0", "?", "-", "", "2000", None]),
    ("WhiteElo", "WhiteElo<2000", ["999", "0"], ["?", "-", "", "unrated", "2100?", None]),
    ("WhiteElo", "white_elo!=2000", ["1999", "?", None], ["2000", "2000?"]),
    ("WhiteElo", "WHITEELO = 2000.0", ["2000", "02000"], ["2000?", None]),
    ("Date", "Date>=2020", ["2020.01.01", "2020.??.??", "2021.01.01"], ["2019.12.31", "????.??.??", None]),
    ("Date", "Date>=2020-06", ["2020.06.01", "2020-09-01", "2021.??.??"], ["2020.03.01", "2020.??.??"]),
    ("UTCDate", "UTCDATE>=2020.9", ["2020.10", "2020/09/01"], ["2020.08.31"]),
    ("Date", "Date<=1969.12.31", ["1969.??.??", "196?.??.??"], ["19??.??.??", "????.01.01", "01.05.2020"]),
    ("Date", "Date>=1960.01.01", ["1960.??.??"], ["1959.??.??"]),
    ("Round", "Round=1.1", ["1.1", "01.01"], ["1.10", "1"]),
    ("White", 'White="007"', ["007", " 007"], ["7"]),
    ("ECO", "ECO<C00", ["A04", "B99"], ["C00", "E12", "?", "", None]),
    ("Round", "Round>9", ["10", "9.1", "10.2.1"], ["9", "8.15", "-", "?"]),
    ("WhiteRatingDiff", "WhiteRatingDiff<-5", ["-6", "-100"], ["-5", "+7", "-0", "-", None]),
    ("GameId", "GameId=9007199254740993", ["9007199254740993"], ["9007199254740992"]),
    ("Black", "White|Black~ÖKRIN|arvel", ["Ökrin, T", "o\u0308krin", "xARVELx"], ["Okrin", None]),
    ("Black", "White|Black!~okrin|arvel", ["Tessaly", None], ["Arvel", "Okrin"]),
    ("White", "White=O'Kelly, A", ["O'Kelly, A"], ["o'kelly, a", "O'Kelly"]),
    ("White", 'White~the "Heron"', ['the \\"Heron\\"'], ["the Heron"]),
    ("Event", 'Event="Cup | Final"|Open', ["Cup | Final", "Open"], ["Cup", "Final"]),
    ("Site", "Site~a=b&c=d", ["x?a=b&c=d"], ["x"]),
    ("WhiteTitle", "WhiteTitle!=", ["GM"], ["", None]),
    ("TimeControl", "speed=Blitz|rapid", ["180", "600+5"], ["60+0", "-", "?", None]),
    ("Variant", "variant=King of the Hill", ["kingOfTheHill"], ["Standard", None]),
])
def test_a_condition_on_tags_as_people_write_them(pgnlint, tag, condition, passing, failing):
    text = "".join('[Annotator "x"]\n' + ("" if value is None else f'[{tag} "{value}"]\n') + "\n*\n\n"
                   for value in passing + failing)
    assert numbers(pgnlint, "--where", condition, stdin=text) == list(range(1, len(passing) + 1))


def test_a_file_in_latin_1_matches_as_one_in_utf_8(pgnlint):
    text = '[White "Müller"]\n\n*\n'
    for condition in "White=Müller", "White~MÜLL":
        assert numbers(pgnlint, "--where", condition, stdin=text.encode("latin-1")) == [1]


@pytest.mark.parametrize("conditions, chosen", [
    (["plies<=4"], [2, 5]), (["score=0.5", "game>1"], [3]), (["result=0-1|*"], [2, 5]), (["moves~Qa4+"], [1]),
    (["moves_uci~e1g1"], [4]), (["final_fen~6Pq"], [2]), (["valid=false"], [5]), (["error=illegal-move"], [5]),
    (["line>12", "line<30"], [3]), (["file=-", "game=4"], [4])])
def test_a_condition_on_the_play(pgnlint, conditions, chosen):
    words = [word for condition in conditions for word in ("--where", condition)]
    assert numbers(pgnlint, "--partial", *words, stdin=dump(4) + ILLEGAL) == chosen


@pytest.mark.parametrize("words, advice", [
    (["--where", "white_elo"], "in quotes for the shell"), (["--where", ""], "'white_elo>=2000'"),
    (["--where", "speed==blitz"], "write `speed=blitz`"), (["--where", "plies=>3"], "write `plies>=3`"),
    (["--where", "plies> =3"], "the operators are"), (["--where", "whiteelo>3"], "did you mean `WhiteElo`"),
    (["--where", "white_elos>3"], "did you mean `white_elo`"), (["--where", "board=Nd5"], "`--pieces"),
    (["--where", "2000<white_elo"], "a field comes first"), (["--where", "White,Black~a"], "join fields with `|`"),
    (["--where", "plies>many"], "is a number"), (["--where", "plies>"], "a value must follow"),
    (["--where", "speed=blits"], "bullet, blitz, rapid"), (["--where", "speed>blitz"], "has no order"),
    (["--where", "error=ilegal-move"], "did you mean `illegal-move`"), (["--where", "valid=1"], "true or false"),
    (["--where", "White=A and Black=B"], "a `--where` of its own"), (["--where", "ECO=A00|plies>3"], "of its own"),
    (["--where", "ECO=A00,WhiteRatingDiff>3"], "of its own"), (["--where", "WhiteElo>2,000"], "is a number"),
    (["--where", "ECO=B00..B99"], "two conditions"), (["--where", "Round>1<3"], "two conditions"),
    (["--where", "ECO=B*"], "no patterns"), (["--where", "Date>=01.01.2020"], "`2020.06.30`"),
    (["--strip", "nags"], "but `fmt` has"),
    (["--sample", "10%"], "`0.01`"), (["--sample", "5"], "from 0 to 1"), (["--sample", "nan"], "from 0 to 1"),
    (["--sample", ""], "from 0 to 1"), (["--shard", "4/4"], "I below N"), (["--shard", "3"], "`0/4`"),
    (["--limit", "-1"], "whole number"), (["--limit", "1e3"], "whole number"), (["--seed", "x"], "whole number"),
    (["--per-game", "0"], "from 1 up")])
def test_wrong_usage_shows_the_right_form(pgnlint, words, advice):
    done = pgnlint("fen", *words, stdin=game(1), status=2)
    assert advice in done.err and done.out == ""


def test_a_game_that_is_not_chosen_is_counted_but_not_reported(pgnlint):
    done = pgnlint("games", "--fields", "game", "--where", "Event!=Slip", stdin=ILLEGAL + game(1), status=0)
    assert (done.out, done.err) == ("game\n2\n", "wrote 1 row from 1 game; 1 game not chosen\n")
    done = pgnlint("fen", "--where", "valid=true", "--final", stdin=ILLEGAL + game(1), status=0)
    assert done.err == "wrote 1 position from 1 game; 1 game not chosen\n"
    assert pgnlint("fen", "--shard", "0/2", stdin=ILLEGAL + game(1), status=1).err.count("illegal-move") == 1


def test_a_tag_that_no_game_had_is_named(pgnlint):
    done = pgnlint("games", "--where", "WhiteElos|BlackElo>0", "--fields", "Speed,Eco", stdin=dump(3), status=0)
    assert done.err.splitlines() == [
        "pgnlint: no game had the tag `WhiteElos`: the nearest that was seen is `WhiteElo`",
        "pgnlint: no game had the tag `Speed`: did you mean the field `speed`?", "wrote 3 rows from 3 games"]
    assert "no game had" not in pgnlint("games", "--where", "Board=1", stdin=dump(3) + '[Board "2"] *').err
    assert "no game had" not in pgnlint("games", stdin="1. e4 *").err
    assert "looked at" in pgnlint("games", "--fields", "Board", "--shard", "0/2", stdin=game(1) + '[Board "2"] *').err


def test_shards_make_up_the_whole(pgnlint):
    shards = [numbers(pgnlint, "--shard", f"{index}/3", stdin=dump(8)) for index in range(3)]
    assert shards == [[1, 4, 7], [2, 5, 8], [3, 6]]


def test_a_sample_is_fair_and_part_of_every_larger_one(pgnlint):
    text = "1. e4 *\n" * 20000
    tenth = numbers(pgnlint, "--sample", "0.1", stdin=text)
    assert 1850 < len(tenth) < 2150
    assert set(numbers(pgnlint, "--sample", "0.01", stdin=text)) < set(tenth)
    assert 140 < len(set(numbers(pgnlint, "--sample", "0.1", "--seed", "1", stdin=text)) & set(tenth)) < 260
    assert 900 < len(numbers(pgnlint, "--sample", "0.1", "--shard", "1/2", stdin=text)) < 1100
    assert [len(numbers(pgnlint, "--sample", share, stdin=text)) for share in "01"] == [0, 20000]


def split_mix(bits):
    bits %= 2 ** 64
    for shift, factor in (30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB):
        bits = (bits ^ bits >> shift) * factor % 2 ** 64
    return bits ^ bits >> 31


def test_the_draw_never_changes(pgnlint):
    step = 0x9E3779B97F4A7C15
    drawn = [n for n in range(1, 201) if split_mix(split_mix(split_mix(7 + step) + step * n) + step) < 2 ** 62]
    assert numbers(pgnlint, "--sample", "0.25", "--seed", "7", stdin="*\n" * 200) == drawn
    rows = pgnlint.rows("fen", "--per-game", "2", "--fields", "ply", stdin=dump(3))
    assert [row["ply"] for row in rows] == [2, 8, 0, 2, 4, 8]


def test_positions_are_drawn_evenly_from_those_in_range(pgnlint):
    rows = pgnlint.rows("fen", "--per-game", "3", "--ply", "2..7", "--fields", "game,ply", stdin=game(4) * 2000)
    plies = [row["ply"] for row in rows]
    assert [row["game"] for row in rows] == [number for number in range(1, 2001) for _ in range(3)]
    assert all(first < second < third for first, second, third in zip(plies[::3], plies[1::3], plies[2::3]))
    counts = collections.Counter(plies)
    assert sorted(counts) == [2, 3, 4, 5, 6, 7] and all(900 < count < 1100 for count in counts.values())


@pytest.mark.parametrize("words", [[], ["--variations"]])
def test_every_format_draws_the_same_positions(pgnlint, words):
    text = dump(9) + "1. e4 (1. d4 d5 2. c4) e5 *\n"
    fens = [row["fen"] for row in pgnlint.rows("fen", "--per-game", "2", *words, stdin=text)]
    assert pgnlint("fen", "--per-game", "2", *words, stdin=text).out.splitlines() == fens
    assert pgnlint("fen", "--per-game", "99", *words, stdin=text).out == pgnlint("fen", *words, stdin=text).out


def test_a_limit_counts_the_games_that_are_written(pgnlint):
    text = ILLEGAL + dump(8) + ILLEGAL
    done = pgnlint("fen", "--ply", "9", "--limit", "3", "--format", "csv", "--fields", "game", stdin=text, status=1)
    assert done.out == "game\n2\n4\n5\n"
    assert done.err.count("illegal-move") == 1 and done.err.endswith("1 game left out; stopped at the limit\n")
    assert len(pgnlint("fen", "--final", "--unique", "--limit", "2", stdin=game(1) * 3 + dump(4)).out.split("\n")) == 3
    assert pgnlint("games", "--fields", "game", "--limit", "0", stdin=text, status=0).out == "game\n"
    assert "limit" not in pgnlint("games", "--limit", "9", stdin=text).err


def test_a_limit_runs_on_through_files_and_completes_the_output(pgnlint, write):
    files = [write(f"{name}.pgn", dump(2)) for name in "abc"]
    pgnlint("games", "--fields", "file,game", "--limit", "3", "-o", "out.csv", *files, status=0)
    assert open("out.csv").read() == "file,game\na.pgn,1\na.pgn,2\nb.pgn,1\n"
    assert "d.pgn: no such file" in pgnlint("games", "--limit", "1", *files, "d.pgn", status=2).err


@pytest.mark.parametrize("threads", ["1", "3"])
@pytest.mark.posix("a look into a pipe, which Wine allows only for its own")
def test_a_limit_does_not_wait_for_the_end_of_a_pipe(pgnlint, threads):
    with pgnlint.start("games", "--limit", "2", "--threads", threads, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                       bufsize=0) as process:
        try:
            process.stdin.write(dump(1200).encode())
        except BrokenPipeError:
            pass
        assert process.wait(timeout=120) == 0
        assert process.stdout.read().count(b"\n") == 3


@pytest.mark.parametrize("threads", ["1", "3"])
def test_a_limit_does_not_wait_for_a_later_pipe_to_be_opened(pgnlint, write, threads):
    os.mkfifo("never-written")
    paths = write("a.pgn", dump(9)), "never-written"
    assert len(pgnlint.rows("games", "--limit", "2", "--threads", threads, *paths)) == 2


@pytest.mark.parametrize("words", [
    ["games", "--sample", "0.3", "--where", "speed=blitz"], ["fen", "--per-game", "2", "--shard", "2/5"],
    ["fen", "--format", "csv", "--limit", "2500"], ["fmt", "-", "--shard", "1/2", "--strip", "commands"],
    ["fen", "--format", "csv", "--raw-text", "--sample", "0.5", "--per-game", "3", "--seed", "7"]])
def test_threads_change_nothing(pgnlint, words):
    text = (dump(700) + ILLEGAL) * 5
    runs = [pgnlint(*words, "--threads", threads, stdin=text) for threads in "127"]
    assert len({(done.out, done.err, done.returncode) for done in runs}) == 1 and len(runs[0].out) > 10000


def test_fmt_writes_the_chosen_games_and_nothing_between(pgnlint):
    text = "Round one\n\n" + game(1) + '[Event "Slip"]\n[FEN "x"]\n\n' + game(2) + "1. d4 Ke3 * " + game(3)
    done = pgnlint("fmt", "-", "--where", "game!=1|3", stdin=text, status=1)
    assert done.out.startswith('[Event "Slip"]\n[FEN "x"]\n*\n\n1. d4 Ke3 *\n\n[Event "Game 3"]')
    assert done.err.endswith("formatted 1 game; 2 invalid games left unchanged; "
                             "the text between games is left out; 2 games not chosen\n")
    done = pgnlint("fmt", "-", "--limit", "2", "--drop-invalid", stdin=text, status=1)
    assert re.findall('Event "(.*)"', done.out) == ["Game 1", "Game 2"]


@pytest.mark.parametrize("words", [["--where", "game=1"], ["--sample", "0.5"], ["--shard", "0/2"], ["--limit", "1"],
                                   ["--limit", "1", "--diff"]])
def test_fmt_never_chooses_in_place(pgnlint, write, words):
    games = write("a.pgn", dump(3))
    assert "so that no game is lost" in pgnlint("fmt", *words, games, status=2).err
    assert games.read_text() == dump(3)


@pytest.mark.parametrize("condition", ["White=Arvel", "Event=Cup"])
def test_a_choice_hides_no_cut(pgnlint, condition):
    text = '[White "Arvel"]\n\n1. e4 *\n\n[Event "Cup"]\n[White "Ar'
    for command in ["games"], ["fmt", "-"]:
        assert pgnlint(*command, "--where", condition, stdin=text, status=1).err.count("[truncated-game]") == 1


def numbers_where(pgnlint, condition, games):
    return [row["game"] for row in pgnlint.rows("games", "--fields", "game", "--where", condition, stdin=games)]


@pytest.mark.parametrize("condition, numbers", [
    ("Date=2010", [2, 3, 4, 5]), ("Date!=2010", [1, 6]), ("Date<=2010", [1, 2, 3, 4, 5]), ("Date>2010", [6]),
    ("Date>=2010", [2, 3, 4, 5, 6]), ("Date<2010", [1]), ("Date=2010.5", [3, 4]), ("Date<=2010-05", [1, 2, 3, 4]),
    ("Date>2010.05", [6]), ("Date=2010.05.31|2011", [4, 6]), ("Date=2010.??.??", [5])])
def test_a_year_or_a_month_stands_for_all_its_days(pgnlint, condition, numbers):
    dates = ["2009.12.31", "2010.01.01", "2010.05.??", "2010.05.31", "2010.??.??", "2011.01.01"]
    assert numbers_where(pgnlint, condition, "".join(f'[Date "{date}"] *\n' for date in dates)) == numbers


@pytest.mark.parametrize("condition, numbers", [
    ("moves~Bxc6", [1]), ("moves~bxc6", [2]), ("moves~=B", [3]), ("moves!~=B", [1, 2]), ("final_fen~B1", [3]),
    ("final_fen~/1k", [3]), ("final_fen~/1K", []), ("plies=7.0|05|+1", [1, 2, 3])])
def test_letter_case_counts_in_moves_and_fens(pgnlint, condition, numbers):
    games = 'e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 *\n\nb4 c6 b5 a6 bxc6 *\n\n[FEN "8/6P1/1k6/8/8/8/8/K7 w - - 0 1"] g8=B *'
    assert numbers_where(pgnlint, condition, games) == numbers


@pytest.mark.parametrize("condition, says", [
    ("moves~1. e4", "no numbers"), ("moves~nf3", "SAN"), ("moves_uci~1. e2e4", "no numbers"), ("ECO=B9", "`ECO~B9`"),
    ("ECO=B90-B99", "'ECO>=B90' --where 'ECO<=B99'"), ("Date=2010-2012", "'Date<=2012'"),
    *[(f"moves~{moves}", "SAN") for moves in ["1 e4", "e4  e5", "e2e4", "e2-e4", "bxa8B", "=b", "0-0"]],
    ("moves_uci~Nf3", "two squares"), ("ECO=B90–99", "'ECO<=B99'"), ("ECO=B90,B91", "`|`"), ("ECO>=b90", "`A00`"),
    ("Date=05.2010", "`2020.06`"), ("Date=2010.13", "`2020.06`"), ("Date=2009..2011", "'Date<=2011'"),
    ("start_fen=8/8/8/8/8/8/8/8 w", "all its fields"),
    ("WhiteElo=2000-2200", "'WhiteElo>=2000'")])
def test_a_condition_that_no_game_could_pass(pgnlint, condition, says):
    assert says in pgnlint("games", "--where", condition, status=2).err


@pytest.mark.parametrize("threads", ["1", "3"])
@pytest.mark.parametrize("choice", [["--sample", "0.3"], ["--shard", "2/7"]])
def test_many_files_are_drawn_as_one(pgnlint, write, choice, threads):
    games = [f'[Round "{number}"]\n\n1. e4 *\n\n' for number in range(90)]
    for first in range(0, 90, 3):
        write(f"many/{first:02}.pgn", "".join(games[first:first + 3]))
    rounds = [pgnlint.rows("games", "--fields", "Round", "--threads", threads, *choice, path)
              for path in ["many", write("one.pgn", "".join(games))]]
    assert rounds[0] == rounds[1] and 10 < len(rounds[0]) < 45

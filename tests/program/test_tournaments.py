"""Pairings, names and near copies, and the groups that are named for a task."""
import pytest

from test_collections import LONG, first_plies, game, rules

NAMES = dict(zip("ABCDEFGH", "Arvel Birk Corda Dunmore Elst Fenn Gorse Hollin".split()))
MOVES = [f"{file}{rank}" for file in "abcdefgh" for rank in "34"]


def event(games, **tags):
    """`1.2:AB` is round 1.2, A against B. Each game has a move of its own, or after `=` that of an earlier one."""
    for number, each in enumerate(games.split()):
        round_, rest = each.split(":")
        own = {"Event": "Open", "Round": round_, "White": NAMES[rest[0]], "Black": NAMES[rest[1]]}
        if "/" in round_:
            own["Round"], own["Board"] = round_.split("/")
        yield game(MOVES[int(rest[-1]) if "=" in rest else number], "0-1" if "-" in rest else "1-0", **{**own, **tags})


BOARD, PAIR = ["board-used-twice"], ["pairing-conflict"]


@pytest.mark.parametrize("what, games, found", [
    ("a sound round", "1.1:AB 1.2:CD 1.3:EF 2.1:BC 2.2:DE", []),
    ("the first board twice", "1.1:AB 1.1:CD 1.3:EF", BOARD), ("a later one", "1.1:AB 1.2:CD 1.3:EF 1.2:GH", BOARD),
    ("by its tag", "1/1:AB 1/2:CD 1/2:EF", BOARD), ("no boards", "1:AB 1:CD", []),
    ("in each round", "1.1:AB 1.2:CD 1.2:EF 2.1:BC 2.2:DE 2.2:FA", BOARD * 2),
    ("a knockout by days", "1.1:AB 1.1:CD 1.1:EF 1.1:GH 1.2:BA 1.2:DC 1.2:FE 1.2:HG", []),
    ("its semifinals", "1.1:AB 1.1:CD 1.2:BA 1.2:DC", []), ("by pairs", "1.1:AB 1.2:BA 1.3:AB 1.1:CD 1.2:DC", []),
    ("a match", "1:AB 1:BA 1:AB", []), ("double rounds", "1.1:AB 1.2:CD 1.3:EF 1.1:BA 1.2:DC 1.3:FE", []),
    ("the other result", "1:AB 1:AB-=0", PAIR), ("other moves", "1:AB 1:AB", PAIR),
    ("the other colors", "1:AB 1:BA=0", PAIR),
    ("all of those", "1.1:AB 1.2:CD 1.3:EF 1.4:BA-", PAIR), ("a copy", "1:AB 1:AB=0", ["duplicate-game"]),
    ("after an early slip", "1.1:AB 1.1:BA 1.2:CD 1.3:EF 2.1:AC 2.1:BE 2.2:DF 2.1:AC-=4", BOARD + PAIR),
    ("two results under two numbers", "1.1:AB 1.7:AB-=0", PAIR),
    ("himself", "1:AA", ["self-pairing"])])
def test_the_pairings_of_an_event(pgnlint, what, games, found):
    assert rules(pgnlint, "tournament", *event(games)) == found, what


@pytest.mark.parametrize("tags, games, found", [
    ({"WhiteTeam": "North", "BlackTeam": "South"}, "1.1:AB 1.1:CD", []), ({"Event": "Landesliga"}, "1.1:AB 1.1:CD", []),
    ({"WhiteTeam": "North", "BlackTeam": "South"}, "1.1/1:AB 1.2/1:CD 1.2/1:EF", BOARD),
    ({"EventType": "k.o."}, "1:AB 1:AB", []), ({"Site": "lichess.org"}, "1.1:AA 1.1:CD 1.1:CD", []),
    ({"Event": "Team ch"}, "1/1:AB 1/2:CD 1/1:EF", []), ({"Event": "World Cup"}, "7.1:AB 7.1:CD", []),
    ({"WhiteFideId": "1", "BlackFideId": "2"}, "1:AA", ["self-pairing"])])
def test_what_the_tags_say_of_an_event(pgnlint, tags, games, found):
    assert rules(pgnlint, "tournament", *event(games, **tags)) == found


def test_other_games_that_look_like_a_conflict(pgnlint):
    tie_break = [game(move, "1-0", **IN_ROUND, TimeControl=clock) for move, clock in (("e4", "7200"), ("d4", "600"))]
    namesakes = [game(move, "1-0", **IN_ROUND, White=f"Wen, {white}", Black=f"Luo, {black}")
                 for move, white, black in (("e4", "Hao", "Yue"), ("e4", "Yue", "Hao"))]
    assert rules(pgnlint, "tournament", *tie_break) == rules(pgnlint, "tournament", *namesakes) == []


def test_two_moves_with_one_code_are_a_near_copy(pgnlint):
    opening = first_plies(16) + " Nd2 Nd7 Ne4 Ne5 d4 d5 dxe5 dxe4 Ra2 Ra7 "
    assert rules(pgnlint, "archive", game(opening + "h4", **IN_ROUND), game(opening + "Qd4", **IN_ROUND)) == NEAR


def test_a_conflict_says_what_differs(pgnlint):
    [finding] = pgnlint.rows("check", "--enable", "tournament", "-", stdin="".join(event("3:AB 3:BA-=0")))
    assert finding["message"].endswith("round 3: the game at -:1 has the other colors and `1-0` instead of `0-1`")


def swapped(moves, *pairs):
    plies = moves.split()
    for one, other in pairs:
        plies[one], plies[other] = plies[other], plies[one]
    return " ".join(plies)


PARTIAL, NEAR = ["partial-copy"], ["near-duplicate"]
IN_ROUND = {"Event": "Open", "Round": "2"}


@pytest.mark.parametrize("one, other, tags, found", [
    (LONG, first_plies(40), {}, PARTIAL), (first_plies(40), LONG, {}, PARTIAL), (LONG, first_plies(39), {}, []),
    (LONG, first_plies(10), IN_ROUND, PARTIAL), (LONG, first_plies(9), IN_ROUND, []),
    (LONG, swapped(LONG, (0, 2), (5, 7)), {}, NEAR), (LONG, swapped(LONG, (0, 2), (5, 7), (8, 10)), {}, []),
    (LONG, swapped(LONG, (0, 2)).replace("Qe7", "Qf7"), {}, NEAR), (LONG, "Nf3 Nf6 Ng1 Ng8 " + LONG, {}, NEAR),
    (LONG.replace("Kg3", "Kg2g3"), LONG.replace("Qe7", "Qf7"), {}, ["over-disambiguated"] + NEAR),
    (first_plies(20), swapped(first_plies(20), (0, 2)), IN_ROUND, NEAR),
    (first_plies(20), swapped(first_plies(20), (0, 2)), {}, [])])
def test_copies_with_other_plies(pgnlint, one, other, tags, found):
    assert rules(pgnlint, "archive", game(one, **tags), game(other, **tags)) == found
    assert set(rules(pgnlint, "archive", game(one, **tags), game(other, White="Quill, Bo", **tags))) <= {
        "over-disambiguated"}


def test_two_players_may_repeat_a_line_in_another_year(pgnlint):
    assert rules(pgnlint, "archive", game(LONG, Date="2001.??.??"), game(first_plies(50), Date="2002.??.??")) == []


def test_a_near_copy_shows_where_the_games_part(pgnlint):
    [finding] = pgnlint.rows("check", "--enable", "archive", "-", stdin=game(LONG) + game(swapped(LONG, (4, 6))))
    assert finding["message"].endswith("but for 2 plies: they part at `3. d3`, where that one has `3. c3`")
    assert (finding["line"], finding["column"]) == (9, 13)


def test_a_near_copy_in_a_long_match(pgnlint):
    others = [game(f"Nf3 Nf6 Ng1 Ng8 {white} {black}6 Nc3 Nc6 Nb1 Nb8", Round=str(number))
              for number, (white, black) in enumerate((white, black) for white in MOVES[6:] for black in "abdeg")]
    found = rules(pgnlint, "near-duplicate", *others, game(LONG), game(swapped(LONG, (0, 2))))
    assert found.count("near-duplicate") == 1


@pytest.mark.parametrize("one, other, is_one", [
    ("Korchnoi,V", "Kortschnoj, Viktor", True), ("Jussupow, A", "Yusupov", True), ("Arvel, Tom", "Arvel, Tim", True),
    ("Tom Arvel", "Arwell, T", True), ("Arvel, Tom", "Arvel, Ida", False), ("Arvel", "Quill", False),
    ("Engine 15", "Engine 16", False), ("Player A", "Player B", False)])
def test_a_copy_under_another_spelling(pgnlint, one, other, is_one):
    games = game(LONG, White=one), game(LONG, White=other)
    assert rules(pgnlint, "archive", *games) == (["name-variants", "near-duplicate"] if is_one else ["same-moves"])
    assert rules(pgnlint, "collection,name-variants", *games).count("same-moves") == 1


@pytest.mark.parametrize("one, other, tags, is_one", [
    ("Arvel, Tom", "Arvle, Tom", {}, True), ("Arvel, Tom", "Arvel, T", {}, True), ("Arvel, Tom", "Tom Arvel", {}, True),
    ("Korchnoi, V", "Kortschnoj, V", {}, True), ("Arvel, Tamsin", "Arvel, Tamzin", {}, True),
    ("Okhrina, A", "Oxhrina, A", {}, True),
    ("Arvel, Tom", "Arvel, Tim", {}, False), ("Okrin, A", "Okrina, A", {}, False), ("Wen Hao", "Wen Han", {}, False),
    ("Arvel, Tom", "Arvle, Tom", {"Round": "1"}, False), ("Arvel, Tom", "Arvle, Tom", {"Event": "Cup"}, False),
    ("Arvel, Tom", "Arvle, Tom", {"WhiteElo": "1900"}, False),
    ("Arvel, Tom", "Arvle, Tom", {"WhiteFideId": "8"}, False),
    ("Arvel, Tom", "Quill, Tom", {"Event": "Cup", "WhiteFideId": "7"}, True)])
def test_two_names_without_a_copy(pgnlint, one, other, tags, is_one):
    first = game("e4", Event="Open", Round="1", White=one, WhiteElo="2000", WhiteFideId="7")
    later = [game(move, **{"Event": "Open", "Round": move[1], "White": other, **tags}) for move in ("a3", "a4")]
    assert rules(pgnlint, "name-variants", first, *later) == ["name-variants"] * is_one


@pytest.mark.parametrize("words, found", [
    (["--enable", "tournament"], {"self-pairing", "false-ending", "duplicate-game"}),
    (["--enable", "archive"], {"duplicate-game"}), (["--enable", "engine-match"], {"false-ending"}),
    (["--enable", "tournament", "--disable", "archive"], {"self-pairing", "false-ending"}),
    (["--enable", "collection", "--disable", "tournament"], {"duplicate-game"}),
    (["--enable", "collection,event,commands,adjudication"], {"duplicate-game"})])
def test_a_narrow_group_goes_before_a_wide_one(pgnlint, words, found):
    assert set(pgnlint.rules(*words, "-", stdin=game("e4 {White mates}", "1-0", Black="Arvel, Tom") * 2)) == found


def test_the_groups_for_a_task_come_first(pgnlint):
    assert [line.split()[0] for line in pgnlint("rules").out.splitlines()[1:4]] == ["tournament", "archive",
                                                                                    "engine-match"]

"""Draw claims, stated endings, and what tells a result at a game's end."""
import json
import re
import subprocess
from pathlib import Path

import pytest

SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "
ROOK = '[FEN "4k3/8/8/8/8/8/8/R3K3 w - - {} 80"] '
KINGS = "1. e3 e6 2. Ke2 Ke7 3. Kd3 Kd6 "


def findings(pgnlint, rule, text):
    return pgnlint.rows("check", "--enable", rule, "-", stdin=text)


def words_of(finding):
    return " / ".join([finding["message"], *finding["notes"], *(place["message"] for place in finding["related"])])


@pytest.mark.parametrize("text, says", [
    (SHUFFLE + "Nf3 Nf6 Ng1", ["after `4. Ng1` Black may claim", "writing down `4... Ng8`",
                               "it stood at the start and after `2... Ng8`"]),
    (SHUFFLE * 2, ["it is White who may claim", "in the last position, after `4... Ng8`, White may claim, for"]),
    (SHUFFLE + "Nf3 Nf6 Ng1 e5", ["Black plays `4... e5`, and so gives up", "no claim under this law is right"]),
    (ROOK.format(98) + "Ra2", ["(Law 9.3), by writing down `80... K", "4 other moves", "the FEN counts 98 plies"]),
    (ROOK.format(100), ["at the start White may claim", "each side has made 50 moves"])])
def test_an_arbiter_can_rule_from_the_claim(pgnlint, text, says):
    [finding] = findings(pgnlint, "draw-claim", text + " *")
    assert [words for words in says if words not in words_of(finding)] == []


@pytest.mark.parametrize("text", [
    SHUFFLE + "Nf3 Nf6", "Nf3 Nf6 Rg1 Ng8 Rh1 Nf6 Rg1 Ng8 Rh1", f"Nf3 (Nc3 Nc6 Nb1 Nb8 {SHUFFLE * 2}) e5",
    "e4 Nf6 e5 d5 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1", ROOK.format(98), '[FEN "7k/8/6K1/8/8/8/8/R7 w - - 98 80"] Ra8#'])
def test_no_claim(pgnlint, text):
    assert findings(pgnlint, "draw-claim", text + " *") == []


def test_each_law_has_one_claim_with_its_places(pgnlint):
    text = ROOK.format(90) + "Ra2 Kd8 Ra1 Ke8 " * 3 + "*"
    repetition, fifty = findings(pgnlint, "draw-claim", text)
    assert "9.2" in repetition["message"] and "9.3" in fifty["message"]
    assert [place["column"] for place in repetition["related"]] == [text.index("4k3") + 1, text.index("Ke8") + 1]


def test_only_its_own_name_switches_on_the_claims(pgnlint):
    assert "draw-claim" not in pgnlint.rules("--enable", "all,tournament", "-", stdin=SHUFFLE * 2 + "*")


MATE = "e4 f6 d4 g5 Qh5#"
STALEMATE = '[FEN "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1"] Kh6 Kg8 Kg6 Kh8 Qf7'
BARE = '[FEN "4k3/8/8/8/8/8/3r4/2B1K3 w - - 0 60"] Ba3 Re2+ Kxe2'
DRAW = "1/2-1/2"


@pytest.mark.parametrize("stated, moves, result", [
    ("{White mates}", MATE, "1-0"), ("{+M1/127 0.003s, White\nmates}", MATE, "1-0"),
    ("{ [%clk 0:01:00] } { 1-0 White wins by checkmate. }", MATE, "1-0"), ("{Black checkmated}", MATE, "1-0"),
    ('[Termination "mate-in-one won by checkmate"]', MATE, "1-0"), ('[TerminationDetails "White mates"]', MATE, "1-0"),
    ("{Draw by stalemate}", STALEMATE, DRAW), ("{ Draw by stalemate. }", STALEMATE, DRAW),
    ("{d=1, mb=+0+0+0+0+1, Stalemate}", STALEMATE, DRAW), ('[Termination "Game drawn by stalemate"]', STALEMATE, DRAW),
    ("{0.00/9 0.1s, Draw by 3-fold repetition}", SHUFFLE * 2, DRAW), ("{mb=+0, 3-Fold repetition}", SHUFFLE * 2, DRAW),
    ('[Termination "Game drawn by repetition"]', SHUFFLE * 2, DRAW),
    ('[Termination "Threefold repetition"]', SHUFFLE + "Nf3 Nf6 Ng1", DRAW),
    ("{book, Draw by fifty moves rule}", ROOK.format(99) + "Ra2", DRAW),
    ('[Termination "Game drawn by 50-move rule"]', ROOK.format(99) + "Ra2", DRAW),
    ("{Draw by insufficient mating material}", BARE, DRAW),
    ('[Termination "Game drawn by insufficient material"]', '[FEN "4k3/8/8/8/n7/8/3r4/2B1K3 w - - 0 60"] Bxd2', DRAW),
    ("{ Draw by time and insufficient material. }", '[FEN "4k3/8/8/8/8/8/3r4/2Q1K3 w - - 0 60"] Qxd2', DRAW)])
def test_an_ending_is_false_once_its_last_move_is_cut_off(pgnlint, stated, moves, result):
    def text(played):
        return f"{stated} {played} {result}" if stated.startswith("[") else f"{played} {stated} {result}"
    assert findings(pgnlint, "false-ending", text(moves)) == []
    assert [each["rule"] for each in findings(pgnlint, "false-ending", text(moves.rsplit(None, 1)[0]))] == [
        "false-ending"]


@pytest.mark.parametrize("text", [
    '[Termination "mate in 3"] e4 1-0', '[Termination "mate"] e4 1-0', '[Termination "checkmate"] e4 *',
    "e4 {White mates in two.} 1-0", "e4 {If 1... f6, White mates} 1-0", "e4 {After e8=Q, White mates} 1-0",
    "e4 {White mates} e5 1-0", "e4 (d4 {White mates}) 1-0", "e4 {Draw by repetition} 1/2-1/2"])
def test_prose_and_goals_state_no_ending(pgnlint, text):
    assert findings(pgnlint, "false-ending", text) == []


@pytest.mark.parametrize("moves, says", [
    ("e4 e5 Qe2 Qe7 Qf3 Qd8 Qd1", "the pieces stood the same after `1... e5`, but White was to move"),
    ("Nf3 Nf6 Rg1 Ng8 Rh1 Nf6 Rg1 Ng8 Rh1 Nf6", "but White still had the right to castle with the rook on h1"),
    ("e4 Nf6 e5 d5 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1 Nf6", "but White could take en passant on d6")])
def test_a_near_miss_of_a_repetition_is_explained(pgnlint, moves, says):
    [finding] = findings(pgnlint, "false-ending", moves + " {Draw by 3-fold repetition} 1/2-1/2")
    assert says in words_of(finding)


def test_the_wrong_side_mates(pgnlint):
    [finding] = findings(pgnlint, "false-ending", MATE + " {Black mates} 1-0")
    assert finding["message"].endswith("the game ends with checkmate, and White has won")


@pytest.mark.parametrize("tags, moves, count", [
    ('[Round "1"]', "e4 *", 1), ('[Event "Open"]', "*", 1), ('[Event "?"]', "e4 *", 0), ('[Round "1"]', "e4 (d4) *", 0),
    ('[Round "1"]', "e4! *", 0), ('[Round "1"]', "{double forfeit} *", 0), ('[Round "1"] [Black "?"]', "e4 *", 0)])
def test_an_unfinished_game_is_one_of_an_event(pgnlint, tags, moves, count):
    text = f'[White "Arvel"] [Black "Okrin"] {tags} {moves}'
    assert pgnlint.rules("--enable", "engine-match", "-", stdin=text).count("unfinished-game") == count


@pytest.mark.parametrize("ending, result", [
    ("4. Ke4 Kd5", "1-0"), ("4. Kd4 Ke5", "0-1"), ("4. Ke4 {[%clk 0:10:00]} Ke5", DRAW), ("4. Ke4 Kd5", "*"),
    ("4. d3e4 d6d5", "1-0")])
def test_a_signal_is_named_and_taken_out(pgnlint, ending, result):
    text = f"{KINGS}{ending} {result}\n"
    [finding] = pgnlint.rows("check", "--disable", "spelling", "-", stdin=text)
    assert "an electronic board's signal" in finding["message"]
    assert [each["replacement"] for each in finding["suggestions"]] == [""]
    repaired = pgnlint("repair", stdin=text, status=1).out
    assert pgnlint.rows("games", "--fields", "plies,result", stdin=repaired) == [{"plies": 6, "result": result}]


@pytest.mark.parametrize("text", [
    KINGS + "4. Ke4 Kd5 0-1", KINGS + "4. Ke4 Kd5 5. a3 1-0", '[Site "lichess.org"] ' + KINGS + "4. Ke4 Kd5 1-0",
    '[Date "1980.01.01"] ' + KINGS + "4. Ke4 Kd5 1-0", KINGS + "4. a3 (4. Ke4 Kd5) 1-0"])
def test_no_signal(pgnlint, text):
    assert "signal" not in pgnlint("check", "-", stdin=text, status=1).out


def test_a_signal_after_another_slip(pgnlint):
    assert pgnlint("repair", stdin="1. e4 e5 2. Nf4 Nc6 3. Bb5 a6 4. Ke4 Kd5 1-0\n", status=1).out == (
        "1. e4 e5 2. Nf3 {written: Nf4} Nc6 3. Bb5 a6 {written: Ke4; not played} {written: Kd5; not played} 1-0\n")


def test_a_lone_kings_move_may_be_a_slip(pgnlint, write):
    assert "3. Nxe4 {written: Kxe4}" in pgnlint("repair", stdin="1. e4 d5 2. Nc3 dxe4 3. Kxe4 1-0\n").out
    other = write("other.pgn", "1. Nc3 a6 2. Ne4 1-0\n")
    assert "2. Ne4 {written: Ke4}" in pgnlint("repair", "--with", other, stdin="1. Nc3 a6 2. Ke4 1-0\n").out
    assert "in doubt" in pgnlint("repair", stdin="1. Nc3 a6 2. Ke4 1-0\n").err


def test_a_dead_position_names_the_signal(pgnlint):
    text = '[Variant "Chess960"] [FEN "8/8/3k4/8/8/3K4/3r4/8 w - - 0 60"] Kxd2 {} 1/2-1/2'
    assert ["signal" in words_of(pgnlint.rows("check", "-",
                                              stdin=text.format(move))[0]) for move in ("Ke5", "Ke6")] == [True, False]


@pytest.mark.parametrize("text, fixed", [
    ('[Result "1-0"] 1. f3 e5 2. g4 qh4# 1-0', '[Result "0-1"] 1. f3 e5 2. g4 Qh4# 0-1'),
    ("1. f3 e5 2. g4 Qh4# 1/2-1/2", "1. f3 e5 2. g4 Qh4# 0-1"),
    (f'[PlyCount "9"] {KINGS}4. a3 a6 5. Kd4 {{[%clk 0:01:00]}} {{Odd.}} 0-1',
     f'[PlyCount "8"] {KINGS}4. a3 a6 {{Odd.}} 0-1'),
    (KINGS + "4. a3 Kd5! 1-0", KINGS + "4. a3 Kd5! 1-0"),
    (KINGS + "4. a3 Kd5 (4... a6) 1-0", KINGS + "4. a3 Kd5 (4... a6) 1-0")])
def test_only_an_unsafe_fix_changes_the_play(pgnlint, text, fixed):
    words = ["check", "--enable", "adjudication", "--fix", "-"]
    assert pgnlint(*words, stdin=text).out == text.replace("qh4", "Qh4")
    assert pgnlint(*words, "--unsafe-fixes", stdin=text).out == fixed


@pytest.mark.parametrize("text, repaired", [
    ("1. e4 e5 remis", "1. e4 e5 {written: remis} 1/2-1/2"), ("1. e4 Draw. *", "1. e4 {written: Draw.} 1/2-1/2"),
    ('[Result "*"] 1. e4 e5 2. resigns', '[Result "0-1"] 1. e4 e5 {written: resigns} 0-1'),
    ("1. e4 e5 Black resigns", "1. e4 e5 {written: Black resigns} 1-0"),
    ("1. e4 e5 2. Nf4 resigns", "1. e4 e5 2. Nf3 {written: Nf4} {written: resigns} 1-0"),
    ('[Result "1-0"] 1. e4 e5 resigns *', '[Result "1-0"] 1. e4 e5 {written: resigns} 1-0'),
    ("1. e4 e5 2... resigns", "1. e4 e5 {written: resigns} 1-0"), ("1. e4 e5 2. ?? resigns",) * 2,
    ("1. e4 e5 Schwarz aufgegeben", "1. e4 e5 {written: Schwarz aufgegeben; not played}"),
    ("1. e4 e5 no draw", "1. e4 e5 {written: no; not played} draw"),
    (KINGS + "4. Ke4 Kd5 resigns",
     KINGS + "{written: Ke4; not played} {written: Kd5; not played} {written: resigns} 1-0"),
    ("1. e4 remis 1-0", "1. e4 {written: remis} 1-0"), ("1. e4 resigns 1-0", "1. e4 resigns 1-0")])
def test_a_closing_word_is_the_result(pgnlint, text, repaired):
    assert pgnlint("repair", stdin=text + "\n").out == repaired + "\n"


def test_a_closing_word_is_a_change(pgnlint):
    [change] = json.loads(pgnlint("repair", "--format", "jsonl", stdin="1. e4 remis\n").out)["changes"]
    assert (change["ply"], change["written"], change["played"]) == (2, "remis", "1/2-1/2")


def test_the_recipes_of_the_manual(pgnlint, write):
    manual = (Path(__file__).resolve().parents[2] / "docs" / "arbiter.md").read_text()
    game = '[Event "Open"] [Date "2020.01.02"] [Round "1"] [White "Arvel"] [Black "Arvel"] e4 {White mates} 1-0'
    write("rounds/1.pgn", game)
    write("match.pgn", game)

    def run(command):
        script = f'pgnlint() {{ "$0" "$@"; }}\n{command}'
        return subprocess.run(["bash", "-c", script, pgnlint.path], capture_output=True, text=True).stdout

    found = [re.findall(r"\[([a-z-]+)\]$", run(each), re.M) for each in re.findall(r"```sh\n(.*?)```", manual, re.S)]
    assert found == [["self-pairing", "false-ending"], ["false-ending"]]
    command, shown = re.search(r"\$ (.*?)\n(.*?)```", manual, re.S).groups()
    assert run(command) == shown

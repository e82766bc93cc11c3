"""`read`, `Game`, `Node`, `write` and `extract`."""
import copy
import os
import pickle
import random
from pathlib import Path

import pytest
from support import BROKEN, ROOT, dump, run_python

import pgnlint

TREE = ('[White "Arvel"]\n[Event "Open"]\n\n{Start.} 1. e4 $1 {[%clk 0:01:30] [%eval 0.25]\nBest.} '
        "({Or} 1. d4 d5 (1... Nf6 {[%eval #-3]})) 1... e5 2. Nf3 1-0\n")


def game_of(text, **options):
    [game] = pgnlint.read(text=text, **options)
    return game


def movetext(game):
    return " ".join(str(game).split("\n\n", 1)[1].split())


def test_the_tree():
    game = game_of(TREE)
    assert list(game.tags.items()) == [("White", "Arvel"), ("Event", "Open")]
    assert [node.uci for node in game.mainline()] == ["e2e4", "e7e5", "g1f3"]
    assert [(node.san, node.ply, node.parent.san) for node in game.nodes()] == [
        ("e4", 1, ""), ("d4", 1, ""), ("d5", 2, "d4"), ("Nf6", 2, "d4"), ("e5", 2, "e4"), ("Nf3", 3, "e5")]
    e4, d4 = game.root.children
    assert (game.root.comment, game.root.parent, d4.comment_before, e4.nags) == ("Start.", None, "Or", (1,))
    assert (e4.clock, e4.eval_cp, d4.clock, d4.children[1].eval_mate) == (90, 25, None, -3)
    assert e4.position == pgnlint.Position().play("e4") and {e4: 1}[game.mainline()[0]] and e4 != d4


@pytest.mark.filterwarnings("ignore")
def test_nodes_agree_with_the_rows_and_writing_with_fmt(program):
    paths = sorted((ROOT / "corpus").glob("*.pgn"))
    text = program("fmt", "--unsafe-fixes", "--drop-invalid", "-o", "-", *paths).out + dump(50)
    text = program("fmt", "-", stdin=text).out
    fields = ["san", "uci", "clock", "eval_cp", "eval_mate"]
    rows = pgnlint.positions(text=text, fields=fields + ["fen"], ply="1..", variations=True)
    nodes = [node for game in pgnlint.read(text=text) for node in game.nodes()]
    assert len(nodes) > 1000
    assert [(*(getattr(node, field) for field in fields), node.position.fen) for node in nodes] == list(rows)
    pgnlint.write(pgnlint.read(text=text), "out.pgn")
    assert Path("out.pgn").read_text() == text


def test_a_game_with_a_warning_is_mended_and_keeps_its_order():
    game = game_of('[White "A"] [Date "2020-01-02"] 1. nf3 ½-½')
    assert (dict(game.tags), movetext(game)) == ({"White": "A", "Date": "2020.01.02"}, "1. Nf3 1/2-1/2")


def test_invalid_games():
    with pytest.warns(pgnlint.InvalidGamesWarning, match="`Ke3` is illegal"):
        assert list(pgnlint.read(text=BROKEN)) == []
    assert movetext(game_of(BROKEN, partial=True)) == "1. e4 e5 *"
    assert pgnlint.write(pgnlint.read(text='[Result "1-0"] 1. e4 e5 0-1', partial=True), "out.pgn") == 1


def test_ignored_variations_are_left_out():
    game = game_of("1. e4 e5 (1... Ke3) *", ignore_variations=True)
    game.mainline()[0].add("c5")
    assert movetext(pickle.loads(pickle.dumps(game))) == "1. e4 e5 (1... c5) *"


def test_tags_copy_to_a_game_with_the_same_start():
    game = game_of('[SetUp "1"] [FEN "4k3/8/8/8/8/8/8/4K2R w K - 0 9"] [Variant "Standard"] [White "A"] 9. O-O *')
    twin = pgnlint.Game(game.tags["FEN"])
    twin.tags.update(game.tags)
    twin.root.add("O-O")
    assert twin == game and twin.tags["white"] == "A" and 1 not in twin.tags


@pytest.mark.parametrize("twin", [lambda game: game, copy.copy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_change_leaves_the_other_clocks_as_they_were_read(twin):
    game = game_of('[TimeControl "5400"] 1. e4 {[%clk 1:30]} e5 {[%clk 1:29]} 2. d4 {[%clk 1:28]} *')
    game.tags["TimeControl"] = "90"
    assert [node.clock for node in twin(game).mainline()] == [5400, 5340, 5280]


def test_changes():
    game = pgnlint.Game()
    e4, d4 = game.root.add("e4"), game.root.add("d2d4")
    assert game.root.add("e2e4") == e4
    d4.comment_before, d4.comment, d4.nags = "Or", "Good.", {5}
    game.tags["Result"] = "1-0"
    assert movetext(game) == "1. e4 ({Or} 1. d4 $5 {Good.}) 1-0"
    reply = e4.add("e5")
    d4.promote()
    e4.remove()
    assert [node.san for node in game.nodes()] == ["d4"] and reply.is_removed and reply.parent.san == "e4"


@pytest.mark.parametrize("change, error, says", [
    ("node.add('Ke3')", ValueError, "the king on e8 cannot reach e3"), ("node.add(None)", TypeError, "a string"),
    ("node.comment = None", TypeError, "a string"), ("node.comment = '\\ud800'", ValueError, "surrogate"),
    ("node.nags = [256]", ValueError, "0 to 255"), ("node.nags = [-1]", ValueError, "0 to 255"),
    ("node.nags = '!'", TypeError, "numbers"), ("node.comment_before = 'a'", ValueError, "starts no variation"),
    ("game.root.remove()", ValueError, "no move"), ("node.remove(); node.add('e5')", ValueError, "removed"),
    ("game.tags['FEN'] = ''", ValueError, "start a new game"), ("game.tags['a b'] = ''", ValueError, "no tag name"),
    ("game.tags['Round'] = 1", TypeError, "a string"), ("del game.tags['Site']", KeyError, "Site"),
    ("node.nags = None", TypeError, "numbers"), ("pgnlint.read(text='', ep='legal')", TypeError, "ep"),
    ("game.tags['Variant'] = 'Atomic'", ValueError, "start a new game"),
    ("pgnlint.write(game, '')", ValueError, "name"), ("pgnlint.Node()", TypeError, "constructor"),
    ("pgnlint.read(text='', fields='san')", TypeError, "fields")])
def test_a_wrong_change_says_why(change, error, says):
    game = game_of("1. e4 *")
    with pytest.raises(error, match=says):
        exec(change, {"game": game, "node": game.mainline()[0], "pgnlint": pgnlint})


def test_any_text_reads_back():
    pieces = [*'{};%"\\[]()\n\r\t $*a.é\0\x1a\u2028', "[Event \"x\"]", "1-0", "\n\n", "1. e4 e5 2. Nf3", "\n%",
              "<<<<<<< "]
    chance = random.Random(1)
    for _ in range(2000):
        text = "".join(chance.choices(pieces, k=chance.randint(1, 8)))
        game = game_of("1. e4 (1. d4) e5 *")
        e4, d4 = game.root.children
        game.tags["Event"] = game.root.comment = e4.comment = d4.comment_before = d4.comment = text
        pgnlint.write(game, "out.pgn")
        [back] = pgnlint.read("out.pgn")
        e4, d4 = back.root.children
        texts = back.tags["Event"], back.root.comment, e4.comment, d4.comment_before, d4.comment
        assert [each.split() for each in texts[1:]] == [text.split()] * 4, repr(text)
        assert texts[0].split() == (text.split() or texts[0].split()) and len(back.nodes()) == 3, repr(text)


@pytest.mark.parametrize("twin", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
@pytest.mark.parametrize("text, options", [
    ("% Above.\n" + TREE + "% Below.\n", {}),
    ("1. e4 (1. {None.}) (1. d4) *", {}), ('[Variant "Atomic"] Nf3 a6 Ng5 a5 Nxf7# 1-0', {})])
def test_a_copy_is_whole_and_its_own(twin, text, options):
    game = game_of(text, **options)
    other = twin(game)
    assert other == game and list(other.tags.items()) == list(game.tags.items())
    assert [node.comment for node in other.nodes()] == [node.comment for node in game.nodes()]
    other.root.add("a3")
    assert other != game


def test_a_write_that_fails_leaves_the_old_file(write):
    path = write("out.pgn", "1. d4 *\n")
    mate = game_of("1. f3 e5 2. g4 1-0")
    mate.mainline()[-1].add("Qh4")
    with pytest.raises(ValueError, match="game 2 cannot be written: .* Black has won"):
        pgnlint.write([pgnlint.Game(), mate], path)
    with pytest.raises(OSError, match="cannot write"):
        pgnlint.write([], "no/folder.pgn")
    assert path.read_text() == "1. d4 *\n" and os.listdir() == ["out.pgn"]


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("rest, options", [
    (BROKEN, {}), ("1. Nxf3 *", {}), ("d4 *", {"limit": 1}), ("Some prose.\n\n[White \"A\"] 1. d4 *", {}),
    ("1. d4 (1. c4) *", {"ignore_variations": True}), ("1. d4 {\xcf\xf0\xe8} *", {})])
def test_a_file_is_not_replaced_by_a_part_of_itself(rest, options):
    path = Path("games.pgn")
    path.write_text(f"1. e4 *\n\n{rest}", "latin-1")
    with pytest.raises(FileExistsError, match="`read` has not given.*overwrite=True"):
        pgnlint.write(pgnlint.read(path, **options), path)
    assert path.read_text("latin-1").endswith(rest)
    assert pgnlint.write(pgnlint.read(path, **options), path, overwrite=True) >= 1


def test_a_read_counts_as_whole_with_its_last_game(write):
    path = write("games.pgn", dump(3))
    reader = pgnlint.read(path)
    games = [next(reader), next(reader)]
    with pytest.raises(FileExistsError, match="`read` has not given"):
        pgnlint.write(games, path)
    assert pgnlint.write(games + [next(reader)], path) == 3


@pytest.mark.filterwarnings("ignore")
def test_each_file_counts_by_its_own_latest_read(write):
    bad, good = write("a.pgn", BROKEN + dump(1)), write("b.pgn", dump(2))
    list(pgnlint.read(good, limit=1))
    games = list(pgnlint.read([bad, good]))
    assert pgnlint.write(games, good) == 3
    with pytest.raises(FileExistsError):
        pgnlint.write(games, bad)


def test_write_keeps_what_it_has_not_seen(write):
    path, settings = write("games.pgn", dump(2)), write("pgnlint.toml", "width = 70\n")
    reader = pgnlint.read(path)
    games = list(reader)
    with pytest.raises(FileExistsError, match="would be emptied"):
        pgnlint.write(reader, path)
    path.write_text(dump(3))
    with pytest.raises(FileExistsError, match="has changed since it was read"):
        pgnlint.write(games, path)
    with pytest.raises(ValueError, match="would overwrite the settings"):
        pgnlint.write(games, settings, overwrite=True)
    assert (path.read_text(), settings.read_text()) == (dump(3), "width = 70\n")


def test_a_file_is_rewritten_while_it_is_read(write):
    path = write("games.pgn", "{Above.}\n" + dump(2000) + "{Below.}")
    assert pgnlint.write(pgnlint.read(path), path) == 2000
    assert path.read_text().endswith("Below.\n")
    assert "Above." in path.read_text()[:20] and pgnlint.write(pgnlint.read(path), "games.pgn.zst") == 2000
    assert list(pgnlint.read("games.pgn.zst")) == list(pgnlint.read(path))


def test_threads_that_share_games_cannot_crash():
    assert run_python("""
        import gc, random, sys, threading, pgnlint
        sys.setswitchinterval(1e-6)
        nodes = [pgnlint.Game().root]
        def work(seed):
            chance = random.Random(seed)
            for _ in range(5000):
                node = chance.choice(nodes)
                try:
                    node.comment = str((node.position, node.children, node.parent, node.eval_cp))
                    nodes.append(node.add(chance.choice(node.position.legal_moves or ["e4"])))
                    chance.choice([node.promote] * 20 + [node.remove])()
                except ValueError:
                    nodes[chance.randrange(len(nodes))] = pgnlint.Game().root
        threads = [threading.Thread(target=work, args=[seed]) for seed in range(4)]
        [thread.start() for thread in threads], [thread.join() for thread in threads], gc.collect()
        print(all(repr(node) for node in nodes))""") == "True\n"


@pytest.mark.parametrize("use", ["node.position", "node.nags = (nag for nag in [1])"])
def test_a_daemon_thread_that_uses_a_node_lets_python_exit(use):
    for _ in range(10):
        assert run_python(f"""
            import threading, time, pgnlint
            def work(node):
                while True: {use}
            threading.Thread(target=work, args=[pgnlint.Game().root.add("e4")], daemon=True).start()
            time.sleep(0.02)
            print("ended")""") == "ended\n"


def test_extract_is_the_programs(program, write):
    path = write("all.pgn", dump(40) + dump(10))
    assert pgnlint.extract(path, unique=True, sort="white_elo:desc", strip=["comments"], output="out.pgn") == 40
    words = "--unique --sort white_elo:desc --strip comments".split()
    assert Path("out.pgn").read_text() == program("extract", *words, path).out
    assert pgnlint.extract(text=dump(8), games_per_file=3, output="parts/{part}.pgn") == 8
    assert len(os.listdir("parts")) == 3


def test_extract_loses_nothing(write):
    path = write("all.pgn", dump(2) + BROKEN)
    with pytest.raises(ValueError, match="add `overwrite=True`"):
        pgnlint.extract(path, output=path)
    with pytest.raises(OSError, match="an invalid game would be lost"):
        pgnlint.extract(path, output=path, overwrite=True)
    with pytest.warns(pgnlint.InvalidGamesWarning, match="left out 1 invalid game"):
        assert pgnlint.extract(path, output="out.pgn", rest="rest.pgn") == 2
    with pytest.raises(ValueError, match="would overwrite the settings"):
        pgnlint.extract(path, output=write("names.tsv", "A\tB\n"), rename="names.tsv")
    assert path.read_text() == dump(2) + BROKEN and "Ke3" in Path("rest.pgn").read_text()


def test_a_position_tells_more():
    mate = game_of("1. f3 e5 2. g4 Qh4# 0-1").mainline()[-1].position
    start = pgnlint.Position()
    assert (mate.is_check, mate.ending, start.is_check, start.ending) == (True, "checkmate", False, None)
    assert (start.zobrist, start.san("g1f3")) == (0x463B96181691FC9C, "Nf3")
    assert start.play("e4").epd == "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -"
    assert pgnlint.Position("4k3/8/8/8/8/8/8/4K3 w - - 0 1").ending == "insufficient-material"

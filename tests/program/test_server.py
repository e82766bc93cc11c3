"""`server`, as an editor drives it. tests/editors has real ones."""
import json
import subprocess
from pathlib import Path

import pytest

SLIPS = '[White "Ünal 🙂"] [Black "Okrin"]\n\n{🙂} 1. d4 d5 2. Nf3 Nf6 3. e3 e6 4. Bd3 Bd6 5. Nfd2 0-0\n' \
        "6. O-O b6 7. Ne5 Bb7 8. f4 c5 *\n"
CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
MODERN = {"textDocument": {"codeAction": {"codeActionLiteralSupport": {}}, "hover": {"contentFormat": ["markdown"]},
                           "documentSymbol": {"hierarchicalDocumentSymbolSupport": True}}}


class Editor:
    def __init__(self, pgnlint, units=None, abilities=MODERN):
        self.process = pgnlint.start("server", stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.texts, self.shown, self.last_id = {}, [], 0
        offer = {**abilities, "general": {"positionEncodings": units}} if units else abilities
        self.offered = self.ask("initialize", {"capabilities": offer})["capabilities"]
        self.unit = self.offered["positionEncoding"]

    def send_bytes(self, content, header=None):
        self.process.stdin.write((header or b"Content-Length: %d\r\n\r\n" % len(content)) + content)
        self.process.stdin.flush()

    def tell(self, method, parameters, **more):
        self.send_bytes(json.dumps({"jsonrpc": "2.0", "method": method, "params": parameters, **more}).encode())

    def receive(self, is_wanted):
        while True:
            length = int(self.process.stdout.readline().split(b":")[1])
            message = json.loads(self.process.stdout.read(length + 2))
            if message.get("method") == "window/showMessage":
                self.shown.append(message["params"]["message"])
            if is_wanted(message):
                return message

    def reply(self, method, parameters):
        self.last_id += 1
        self.tell(method, parameters, id=self.last_id)
        return self.receive(lambda message: message.get("id") == self.last_id)

    def ask(self, method, parameters):
        return self.reply(method, parameters)["result"]

    def about(self, name, feature, **more):
        return self.ask(f"textDocument/{feature}", {"textDocument": {"uri": uri(name)}, **more})

    def diagnostics(self):
        message = self.receive(lambda message: message.get("method") == "textDocument/publishDiagnostics")
        return message["params"]["diagnostics"]

    def open(self, name, text, language="pgn"):
        self.texts[name] = text
        self.tell("textDocument/didOpen",
                  {"textDocument": {"uri": uri(name), "languageId": language, "version": 1, "text": text}})
        return self.diagnostics()

    def index(self, name, position):
        lines = self.texts[name].splitlines(keepends=True) + [""]
        codec, size = CODECS[self.unit]
        start = lines[position["line"]].encode(codec)[:position["character"] * size].decode(codec)
        return len("".join(lines[:position["line"]]) + start)

    def text_in(self, name, span):
        return self.texts[name][self.index(name, span["start"]):self.index(name, span["end"])]

    def range_of(self, name, word):
        def position(index):
            lines = (self.texts[name][:index] + "x").splitlines()
            codec, size = CODECS[self.unit]
            return {"line": len(lines) - 1, "character": len(lines[-1].encode(codec)) // size - 1}
        start = self.texts[name].index(word)
        return {"start": position(start), "end": position(start + len(word))}

    def apply(self, name, edits):
        for edit in reversed(edits):
            start, end = (self.index(name, edit["range"][key]) for key in ("start", "end"))
            self.texts[name] = self.texts[name][:start] + edit["newText"] + self.texts[name][end:]
        self.tell("textDocument/didChange", {
            "textDocument": {"uri": uri(name), "version": 2},
            "contentChanges": [{"range": edit["range"], "text": edit["newText"]} for edit in reversed(edits)]})
        return self.diagnostics()

    def actions(self, name, word, **context):
        found = self.about(name, "codeAction", range=self.range_of(name, word), context={"diagnostics": [], **context})
        return {action["title"]: action["edit"]["changes"][uri(name)] for action in found}

    def hover(self, name, word):
        shown = self.about(name, "hover", position=self.range_of(name, word)["start"])
        return shown and shown["contents"]["value"]


def uri(name):
    return name if ":" in name else Path(name).absolute().as_uri()


def codes(diagnostics):
    return [each.get("code") for each in diagnostics]


@pytest.fixture
def start(pgnlint):
    editors = []
    yield lambda *given, **named: editors.append(Editor(pgnlint, *given, **named)) or editors[-1]
    for each in editors:
        assert each.ask("shutdown", None) is None
        each.tell("exit", None)
        assert each.process.wait(60) == 0


@pytest.mark.parametrize("offered, unit", [(None, "utf-16"), (["utf-16", "utf-8"], "utf-8"), (["utf-32"], "utf-32")])
@pytest.mark.parametrize("text", [SLIPS, SLIPS.replace("\n", "\r\n"), SLIPS.replace("\n", "\r"), "\ufeff" + SLIPS])
def test_findings_follow_the_edits_in_every_unit(start, offered, unit, text):
    editor = start(offered)
    warning, error = editor.open("a.pgn", text)
    assert editor.unit == unit
    assert [(each["code"], each["severity"], editor.text_in("a.pgn", each["range"])) for each in (warning, error)] == [
        ("castling-spelling", 2, "0-0"), ("illegal-move", 1, "Ne5")]
    assert codes(editor.apply("a.pgn", editor.actions("a.pgn", "0-0")["Write `O-O`"])) == ["illegal-move"]
    assert editor.apply("a.pgn", editor.actions("a.pgn", "Ne5")["Change `Nfd2` to `Nbd2` in line 3"]) == []
    assert editor.texts["a.pgn"] == text.replace("0-0", "O-O").replace("Nfd2", "Nbd2")


def test_a_finding_points_at_its_cause(start):
    editor = start()
    [finding] = editor.open("a.pgn", "1. d4 e6 2. Nd2 Bb4 3. Ndf3 *")
    assert "Bb4" in [editor.text_in("a.pgn", place["location"]["range"]) for place in finding["relatedInformation"]]


def test_a_rule_is_disabled_for_one_game(start):
    editor = start()
    game = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. 0-0 *\n\n"
    editor.open("a.pgn", f'[Round "1"]\n\n{game}[Round "2"]\n\n{game}')
    [left] = editor.apply("a.pgn", editor.actions("a.pgn", "0-0")["Disable castling-spelling for this game"])
    assert left["range"]["start"]["line"] == 6


@pytest.mark.parametrize("before", ["", "\ufeff", "1. e4 * "])
def test_fix_all_and_formatting_give_what_the_commands_give(pgnlint, start, before):
    text = before + '[Event "🙂"]\n\n1. e4 e5 2. Ngf3 Nc6 3. Bc4 Bc5 4. 0-0 *\n\n' + SLIPS + "\n1. Ng1f3 *\n"
    editor = start()
    editor.open("a.pgn", text)
    [fixes] = editor.actions("a.pgn", "Event", only=["source.fixAll"]).values()
    editor.apply("a.pgn", fixes)
    assert editor.texts["a.pgn"] == pgnlint("check", "--fix", "-", stdin=text).out != text
    editor.open("b.pgn", text)
    editor.apply("b.pgn", editor.about("b.pgn", "formatting"))
    assert editor.texts["b.pgn"].lstrip("\ufeff") == pgnlint("fmt", "-", stdin=text).out.lstrip("\ufeff")


def test_hovering_shows_the_board_of_any_move(start):
    editor = start()
    editor.open("a.pgn", "1. e4 e5 (1... c5 2. Nf3) 2. Ke3 {text} *")
    shown = editor.hover("a.pgn", "Nf3")
    assert "after 2. Nf3" in shown and "|   |   |   |   |   | N |   |   | 3" in shown
    assert "rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2" in shown
    assert "before White's move 2" in editor.hover("a.pgn", "Ke3") and editor.hover("a.pgn", "text") is None


def test_the_outline_lists_the_games(start):
    editor = start()
    editor.open("a.pgn", SLIPS + '\n[Event "Study"]\n[Result "1-0"]\n\n1. e4 1-0\n\n1. d4 d5 *\n')
    outline = editor.about("a.pgn", "documentSymbol")
    assert [(game["name"], game["detail"]) for game in outline] == [
        ("1: Ünal 🙂 - Okrin", ""), ("2: Study", "Study, 1-0"), ("3: 1. d4 d5 *", "")]
    assert editor.text_in("a.pgn", outline[0]["range"]) == SLIPS.strip()


def test_games_in_other_files_are_read_and_mended_there(start, write):
    write("pgnlint.toml", 'include = ["*.csv"]\ncolumn = "pgn"\n')
    editor = start()
    page = "# Notes 🙂\n\n> ```pgn\n> 1. e4 e5\n> 2. Ngf3 *\n> ```\n"
    assert codes(editor.open("notes.md", page, "markdown")) == ["over-disambiguated"]
    assert "after 2. Nf3" in editor.hover("notes.md", "Ngf3") and editor.about("notes.md", "formatting") == []
    assert editor.apply("notes.md", editor.actions("notes.md", "Ngf3")["Apply all safe fixes in this file"]) == []
    assert editor.texts["notes.md"] == page.replace("Ngf3", "Nf3")
    assert codes(editor.open("lines.csv", 'name,pgn\n"a, b",1. e4 e4\n', "csv")) == ["illegal-move"]
    assert editor.open("prices.tsv", "name\tprice\n", "tsv") == []


def test_the_nearest_settings_are_obeyed_and_seen_to_change(pgnlint, start, write):
    editor = start()
    write("my club/a.pgn", SLIPS)
    assert codes(editor.open("my club/a.pgn", SLIPS)) == ["castling-spelling", "illegal-move"]
    write("my club/new", 'disable = ["spelling"]\n').rename("my club/pgnlint.toml")
    assert codes(editor.diagnostics()) == ["illegal-move"]

    pgnlint("check", "my club", "--no-config", "--write-baseline", "my club/known.json")
    write("my club/new", 'baseline = "known.json"\n').rename("my club/pgnlint.toml")
    assert editor.diagnostics() == []

    write("my club/new", 'disable = ["speling"]\n').rename("my club/pgnlint.toml")
    assert len(editor.diagnostics()) == 2 and len(editor.shown) == 1 and "speling" in editor.shown[0]
    assert editor.actions("my club/a.pgn", "d4", only=["source.fixAll"]) == {}
    write("my club/new", 'exclude = ["a.pgn"]\n').rename("my club/pgnlint.toml")
    assert editor.diagnostics() == []


def test_a_text_without_a_file_is_checked_until_it_is_closed(start):
    editor = start()
    assert codes(editor.open("untitled:Untitled-1", "1. e5 *")) == ["illegal-move"]
    editor.tell("textDocument/didClose", {"textDocument": {"uri": "untitled:Untitled-1"}})
    assert editor.diagnostics() == []


def test_the_language_tells_the_kind_where_the_name_does_not(start):
    editor = start()
    page = "# Notes\n\nBuy milk.\n\n```pgn\n1. e5 *\n```\n"
    assert codes(editor.open("README", page, "markdown")) == ["illegal-move"]
    assert editor.about("README", "formatting") == []
    assert codes(editor.open("p.txt", "8/8/8/8/8/8/8/K6k w KQ - 0 1\n", "fen")) == ["fen-castling-rights"]
    short_uri = f"file:{Path('z.fen').absolute()}"
    assert codes(editor.open(short_uri, "8/8/8/8/8/8/8/K6k w KQ - 0 1\n", "plaintext")) == ["fen-castling-rights"]


def test_formatting_leaves_the_sign_of_a_slip_and_says_so(start):
    editor = start()
    editor.open("a.pgn", "1. e4 e5 2. Nf3+ *\n")
    assert editor.about("a.pgn", "formatting") == [] and "may point to a slip" in editor.shown[0]


def test_no_edit_is_made_for_a_text_that_is_out_of_step(start):
    editor = start()
    editor.open("a.pgn", "1. e4 e5 2. nf3 *\n")
    nowhere = {"line": 0, "character": 0}
    document = {"textDocument": {"uri": uri("a.pgn")}}
    half_an_emoji = {"range": {"start": nowhere, "end": nowhere}, "text": "{\ud83d \\ud83d} "}
    editor.tell("textDocument/didChange", {**document, "contentChanges": [half_an_emoji]})
    assert editor.diagnostics()[0]["range"]["start"] == {"line": 0, "character": 23}

    editor.tell("textDocument/didChange", {**document, "contentChanges": [{"range": 1, "text": ""}]})
    assert "was lost" in editor.reply("textDocument/formatting", document)["error"]["message"]
    editor.tell("textDocument/didChange", {**document, "contentChanges": [{"text": "1. e4 *"}]})
    assert editor.about("a.pgn", "formatting")


def test_past_a_thousand_findings_the_rest_are_counted(start):
    found = start().open("a.pgn", '[Round "1"]\n\n1. Ngf3 *\n\n' * 1003)
    assert len(found) == 1001 and found[-1]["message"].startswith("3 more findings")


@pytest.mark.parametrize("content, header, code", [
    (b"{", None, -32700), (b"[" * 100_000, None, -32700), (b'"\xff"', None, -32700),
    (b"{}", b"Content-Type: x\r\n\r\n", -32700), (b"", b"Content-Length: 99999999999\r\n\r\n", -32700),
    (b"[1]", None, -32600), (b'{"id": 0, "method": 7}', None, -32600), (b'{"id": 0, "method": "x"}', None, -32601),
    (b'{"id": 0, "method": "textDocument/hover", "params": 1}', None, -32602),
], ids=lambda value: str(value)[:30])
def test_a_malformed_message_gets_an_error_and_the_server_goes_on(start, content, header, code):
    editor = start()
    editor.send_bytes(content, header)
    assert editor.receive(lambda message: "error" in message)["error"]["code"] == code
    assert codes(editor.open("a.pgn", "1. e5 *")) == ["illegal-move"]


def test_an_editor_that_goes_away_gives_status_1(pgnlint):
    request = b'{"id": 1, "method": "shutdown"}'
    done = pgnlint("server", "--stdio", stdin=b"Content-Length: %d\r\n\r\n%s" % (len(request), request), status=1)
    assert '"code":-32002' in done.out


def test_an_editor_gets_only_the_forms_that_it_understands(start):
    editor = start(abilities={"workspace": {"applyEdit": True},
                              "textDocument": {"hover": {"contentFormat": ["plaintext", "markdown"]}}})
    editor.open("a.pgn", "1. e4 nf6 *")
    word = editor.range_of("a.pgn", "nf6")
    contents = editor.about("a.pgn", "hover", position=word["start"])["contents"]
    assert contents["kind"] == "plaintext" and "```" not in contents["value"]
    [symbol] = editor.about("a.pgn", "documentSymbol")
    assert set(symbol) == {"name", "kind", "location"} and symbol["location"]["uri"] == uri("a.pgn")
    command = editor.about("a.pgn", "codeAction", range=word, context={"diagnostics": []})[0]
    editor.tell("workspace/executeCommand", command, id="run")
    request = editor.receive(lambda message: message.get("method") == "workspace/applyEdit")
    assert editor.apply("a.pgn", request["params"]["edit"]["changes"][uri("a.pgn")]) == []

    oldest = start(abilities={})
    oldest.open("a.pgn", "1. e4 nf6 *")
    assert oldest.about("a.pgn", "hover", position=word["start"])["contents"]["language"] == "text"
    assert oldest.actions("a.pgn", "nf6") == {}


def test_formatting_is_offered_for_pgn_alone_where_an_editor_can_hear_that(start):
    assert start().offered["documentFormattingProvider"] is True
    editor = start(abilities={"textDocument": {"formatting": {"dynamicRegistration": True}}})
    editor.tell("initialized", {})
    [offer] = editor.receive(lambda message: "registerCapability" in message["method"])["params"]["registrations"]
    assert editor.offered["documentFormattingProvider"] is False and offer["method"] == "textDocument/formatting"
    assert offer["registerOptions"]["documentSelector"] == [{"language": "pgn"}, {"pattern": "**/*.{pgn,PGN}"}]


@pytest.mark.parametrize("text, word, title", [
    ("1. e4e5 *", "e4e5", "Insert a space"), ("1. e4 (\n) e5 *", "(", "Remove `(` and `)`"),
    ("1. e4 {a {b} c} *", "{b", "Write `(` and `)`"), ('[Event "A\nB"] 1. e4 *', "Event", 'Write `[Event "A B"]`')])
def test_a_fix_says_what_it_does(start, text, word, title):
    editor = start()
    editor.open("a.pgn", text)
    assert title in [each.split(", which")[0] for each in editor.actions("a.pgn", word)]

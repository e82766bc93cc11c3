import os

import pytest


def test_the_nearest_file_counts_and_flags_win(pgnlint, write):
    write("pgnlint.toml", 'disable = ["spelling"]\nenable = ["missing-tag"]\nfail-on = "error"\nlanguage = "de"\n')
    write("games/a.pgn", "1. sf3 *")
    os.chdir("games")
    assert pgnlint.rules(status=0) == ["missing-tag"]
    assert pgnlint.rules("--enable", "letter-case", "--disable", "export", "--fail-on", "warning", status=1) == [
        "letter-case"]
    assert pgnlint.rules("--no-config") == pgnlint.rules("--config", write("other.toml", "")) == [
        "unknown-piece-letter"]


def test_exclude_and_rules_for_a_path(pgnlint, write):
    write("pgnlint.toml", 'exclude = ["drafts"]\n[per-path-disable]\n"old/**" = ["letter-case"]\n')
    for name in "a.pgn", "old/1990/b.pgn", "new/drafts/c.pgn":
        write(name, "1. nf3 *")

    def files(*words):
        return [row["file"] for row in pgnlint.rows("check", *words, stdin="1. nf3 *")]

    assert files() == ["a.pgn"]
    assert files("--enable", "letter-case") == ["a.pgn", "old/1990/b.pgn"]
    assert files("new/drafts/c.pgn") == ["new/drafts/c.pgn"]
    assert files("--stdin-filename", "old/x.pgn") == []
    assert pgnlint.rules("--force-exclude", "new/drafts/c.pgn", status=0) == []


def test_the_encoding_key(pgnlint, write):
    write("pgnlint.toml", 'encoding = "windows-1251"')
    assert "Таль" in pgnlint("check", "-", stdin='[White "Таль"] Ke2 *'.encode("cp1251")).out


@pytest.mark.parametrize("line, says", [
    ("disbale = []", "`disable`"), ('enable = ["exprot"]', "`export`"), ('fail-on = "warn"', "`warning`"),
    ('language = "frnch"', "`French`"), ('exclude = "old"', "takes a list"), ("encoding = 1251", "in quotes"),
    ('per-path-disable = {a = ["glif"]}', "`glyph`"), ("enable = [", "array")])
def test_a_mistake_is_named_with_its_line(pgnlint, write, line, says):
    write("pgnlint.toml", "# Ours\n" + line)
    error = pgnlint("check", "-", status=2).err
    assert error.startswith("pgnlint: pgnlint.toml:2:") and says in error

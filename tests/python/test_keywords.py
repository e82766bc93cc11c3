"""The keywords are the engine's options. Type checkers need them in a file, which `PGNLINT_UPDATE=1` writes anew."""
import os

import pytest
from support import ROOT

import pgnlint
from pgnlint import _options

FUNCTIONS = ["check", "positions", "games", "read", "extract"]
HEAD = '''"""The types of the keywords. tests/python/test_keywords.py writes this file from validator/options."""
from typing import Literal, TypedDict

from ._options import Marks, Names, Path
'''
TYPES = {"flag": "bool", "text": "str", "path": "Path", "count": "int", "share": "float", "range": "int | range | str",
         "shard": "tuple[int, int] | str", "texts": "Names", "names": "Names", "marks": "Marks"}


def test_type_checkers_know_each_keyword():
    text = HEAD
    for function in FUNCTIONS:
        text += f"\n\nclass {function.title()}Options(TypedDict, total=False):\n"
        for name, kind, choices, _ in _options.options_of(function):
            text += f"    {name}: {f'Literal{choices}' if choices else TYPES[kind]} | None\n".replace("'", '"')
    path = ROOT / "clients/python/pgnlint/_keywords.py"
    if os.environ.get("PGNLINT_UPDATE"):
        path.write_text(text)
    assert path.read_text() == text


@pytest.mark.parametrize("function", FUNCTIONS)
def test_the_help_has_each_keyword(function):
    names = [name for name, *_ in _options.options_of(function)]
    assert "require_tags" in names and all(f" {name}: " in getattr(pgnlint, function).__doc__ for name in names)


def test_an_unknown_keyword_is_refused():
    with pytest.raises(TypeError, match="games.. got an unexpected keyword argument 'ply'"):
        pgnlint.games(text="1. e4 *", ply=None)

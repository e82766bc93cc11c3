"""Comments that hold more than one `pgnlint:` directive."""
import pytest


@pytest.mark.parametrize("comment, found", [
    ("pgnlint: disable=spelling pgnlint: disable=illegal-move", []),
    ("pgnlint: disable=spelling; pgnlint: disable=illegal-move", []),
    ("pgnlint: disable=spelling, pgnlint: disable=illegal-move", []),
    ("pgnlint: disable=spelling as typed\npgnlint: disable=illegal-move as played", []),
    ("seen by pgnlint: twice. pgnlint: disable=spelling,illegal-move", []),
    ("pgnlint: disable=spelling pgnlint: disable=ilegal-move", ["illegal-move", "bad-suppression"]),
    ("pgnlint: disable=spelling pgnlint: ignore illegal-move", ["illegal-move", "bad-suppression"]),
    ("pgnlint: off pgnlint: disable=spelling,illegal-move", ["bad-suppression"]),
    ("as played pgnlint: disable=spelling,ilegal-move", ["illegal-move", "bad-suppression"])])
def test_each_directive_is_obeyed_or_reported(pgnlint, comment, found):
    assert pgnlint.rules("-", stdin=f"1. nf3 e5 2. Ke3 {{{comment}}} *") == found

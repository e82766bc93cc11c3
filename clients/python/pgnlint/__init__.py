"""A strict PGN linter and arbiter.

`positions` and `games` stream chess games into polars, DuckDB, pyarrow or any other reader of Apache Arrow.
`check` says what is wrong in them, and `Position` plays single moves.

    polars.DataFrame(pgnlint.positions("games.pgn.zst", fields=["fen", "uci"], where="white_elo>=2000"))
"""
from . import _native
from ._findings import Edit, Finding, Fix, RelatedPlace, Suggestion, check
from ._outcome import InvalidGamesWarning
from ._position import Position
from ._rows import Rows, games, positions

__all__ = ["Edit", "Finding", "Fix", "InvalidGamesWarning", "Position", "RelatedPlace", "Rows", "Suggestion", "check",
           "games", "positions"]
__version__: str = _native.version

# Tracebacks and pickles then have the public names, which stay when a private module moves.
for _name in __all__:
    globals()[_name].__module__ = __name__
del _name

"""A strict PGN linter and arbiter.

`positions` and `games` stream chess games into a loop, polars, DuckDB or pyarrow. `read` gives them as trees to walk
and change, `write` and `extract` write them out, `check` says what is wrong in them, and `Position` plays single moves.

    polars.DataFrame(pgnlint.positions("games.pgn.zst", fields=["fen_before", "uci"], ply="1.."))
"""
from . import _native
from ._files import extract, read, write
from ._findings import Edit, Finding, Fix, RelatedPlace, Suggestion, check
from ._game import Game
from ._native import Node
from ._outcome import InvalidGamesWarning
from ._position import Position
from ._rows import Rows, games, positions

__all__ = ["Edit", "Finding", "Fix", "Game", "InvalidGamesWarning", "Node", "Position", "RelatedPlace", "Rows",
           "Suggestion", "check", "extract", "games", "positions", "read", "write"]
__version__: str = _native.version

# Tracebacks and pickles then have the public names, which stay when a private module moves.
for _name in __all__:
    globals()[_name].__module__ = __name__
del _name

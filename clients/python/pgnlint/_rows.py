"""Tables of positions and of games."""
import keyword
import os
import signal
from collections import namedtuple
from collections.abc import Iterator
from functools import cache
from itertools import repeat
from typing import Any, Unpack, final

from . import _native
from ._keywords import GamesOptions, PositionsOptions
from ._options import Paths, Texts, counted_from, listing_options, read_keywords, working_folder_of


@cache
def row_type(fields: tuple[str, ...]) -> Any:
    names = [name + "_" * keyword.iskeyword(name) for name in fields]
    named = namedtuple("named", names, rename=True)  # type: ignore[misc]
    members = {"__slots__": (), "__module__": "pgnlint", "__reduce__": lambda row: (new_row, (fields, tuple(row)))}
    return type("Row", (named,), members)


def new_row(fields: tuple[str, ...], values: tuple[object, ...]) -> Any:
    return row_type(fields)._make(values)


@final
class Rows:
    """A typed stream of rows, for a loop or any reader of Apache Arrow. `positions` and `games` make it.

        for row in rows: row.uci
        polars.DataFrame(rows)
        pyarrow.table(rows)
        duckdb.sql("select * from rows")
        for batch in pyarrow.RecordBatchReader.from_stream(rows): ...

    It reads nothing until a reader asks, and each reader starts from the beginning. Its pickle holds the call, and
    none of the rows, so `texts` must be one that pickles. In another working folder it takes the files' full names.
    """

    __slots__ = ("_folder", "_keywords", "_of_games", "_table")

    def __init__(self, keywords: dict[str, object], of_games: bool, folder: bytes | None = None) -> None:
        if folder is not None and folder != os.getcwdb():
            keywords = counted_from(folder, keywords)
        self._folder = working_folder_of(keywords)
        self._keywords = keywords
        self._of_games = of_games
        self._table = _native.table(keywords, of_games)

    def __iter__(self) -> Iterator[Any]:
        """Named tuples of Python's own values, from the beginning."""
        named = repeat(row_type(tuple(self._table.fields())))
        lists = self._table.lists()
        while columns := lists.next():
            yield from map(tuple.__new__, named, zip(*columns))

    def __arrow_c_schema__(self) -> object:
        """The names and types of the columns, as `pyarrow.schema(rows)` shows them."""
        return self._table.schema()

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        """Opens the rows anew. A reader must cast them to another form, and gets a ValueError for other data."""
        return self._table.stream(signal.getsignal(signal.SIGINT) is signal.default_int_handler, requested_schema)

    def __repr__(self) -> str:
        return f"<pgnlint.Rows of {'games' if self._of_games else 'positions'}: {', '.join(self._table.fields())}>"

    def __reduce__(self) -> tuple[type["Rows"], tuple[dict[str, object], bool, bytes | None]]:
        return Rows, (self._keywords, self._of_games, self._folder)


@listing_options
def positions(paths: Paths | None = None, *, text: str | bytes | None = None, texts: Texts | None = None,
              **options: Unpack[PositionsOptions]) -> Rows:
    """A row for each position of each valid game, as `pgnlint fen` writes them.

    Args:
        paths: Files and folders, or "-" for standard input. Files may be compressed, or zip archives.
        text: What a file holds, instead.
        texts: An Arrow column or a list, instead. Each text is read alone, and `game` counts the texts from 1.
        options:

    The default fields are file, game, ply, san, uci, fen and result; `pgnlint fen --help` lists the others. A `shard`
    may be a pair `(i, n)`, and `ply` a `range`. No pgnlint.toml is read unless `config` names one.

    Raises:
        FileNotFoundError: A path is missing.
        ValueError: An option is wrong.

    A file that cannot be read to its end fails the read with `OSError`. A read that has left out games ends with one
    `InvalidGamesWarning`.
    """
    return Rows(read_keywords("positions", {"paths": paths, "text": text, "texts": texts, **options}), False)


@listing_options
def games(paths: Paths | None = None, *, text: str | bytes | None = None, texts: Texts | None = None,
          **options: Unpack[GamesOptions]) -> Rows:
    """A row for each valid game, as `pgnlint games` writes them.

    Args:
        paths, text, texts: As for `positions`.
        options:

    The default fields are file, game, White, Black, Date, result, plies and moves; `pgnlint games --help` lists the
    others. The exceptions and warnings are those of `positions`.
    """
    return Rows(read_keywords("games", {"paths": paths, "text": text, "texts": texts, **options}), True)

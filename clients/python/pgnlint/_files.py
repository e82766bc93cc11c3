"""Games from files, and to them."""
import os
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import Unpack

from . import _native, _options
from ._game import Game, wrapped
from ._keywords import ExtractOptions, ReadOptions
from ._options import Path, Paths, Texts, listing_options, read_keywords


def games_of(reader: _native.GameReader) -> Iterator[Game]:
    while games := reader.next():
        yield from map(wrapped, games)


@listing_options
def read(paths: Paths | None = None, *, text: str | bytes | None = None, texts: Texts | None = None,
         **options: Unpack[ReadOptions]) -> Iterator[Game]:
    """Each valid game as a `Game`, one at a time. Its warnings are mended as `pgnlint fmt` mends them.

    Args:
        paths, text, texts: As for `positions`.
        options:

    The exceptions and warnings are those of `positions`.
    """
    return games_of(_native.reader(read_keywords("read", {"paths": paths, "text": text, "texts": texts, **options})))


def write(games: Game | Iterable[Game], path: Path, *, overwrite: bool = False) -> int:
    """Writes the games in the export format, and returns their count. A name that ends in .zst compresses.

    The file is replaced only when all are written, so `games` may still be reading it.

    Raises:
        ValueError: A game would not be valid, as with a result that its last move denies.
        FileExistsError: Without `overwrite`: there is no game to replace this file with, or `read` was asked for it
            and has not given all that it now holds.
        OSError: The file cannot be written.
    """
    name = _options.path("path", path)
    if not name:
        raise ValueError("`path` takes the name of a file")
    count = 0
    with closing(_native.writer(name)) as writer:
        for count, game in enumerate([games] if isinstance(games, Game) else games, 1):
            if not isinstance(game, Game):
                raise TypeError(f"`write` takes games, not {game!r:.60}")
            try:
                writer.add(game._native)
            except ValueError as error:
                raise ValueError(f"game {count} cannot be written: {error}") from None
        if not overwrite and (loss := writer.loss()):
            raise FileExistsError(f"{os.fsdecode(name)} {loss}: name another file, or add `overwrite=True` to "
                                  "replace all that it holds")
        writer.commit()
    return count


@listing_options
def extract(paths: Paths | None = None, *, output: Path, text: str | bytes | None = None, texts: Texts | None = None,
            **options: Unpack[ExtractOptions]) -> int:
    """Writes the chosen games as `pgnlint extract` does, and returns their count.

    Args:
        paths, text, texts: As for `positions`.
        output: A file, or a pattern such as "out/{Event}.pgn" that splits the games.
        options:

    Raises:
        ValueError: An option is wrong, or the output would replace a file of games without `overwrite=True`.
        OSError: A file cannot be read or written. An old output then stays as it was.
    """
    if not output:
        raise ValueError("`output` takes the name of a file")
    given = {"paths": paths, "output": output, "text": text, "texts": texts, **options}
    return _native.extract(read_keywords("extract", given))

"""A game as a tree, which can be walked and changed."""
from collections.abc import Iterator, MutableMapping
from typing import final

from . import _native
from ._native import Node
from ._position import Position

State = tuple[str, list[tuple[str, str]], int, int]


@final
class Tags(MutableMapping[str, str]):
    """A game's tags, in file order. `Result` sets the result after the moves too, and a line end becomes a space."""

    __slots__ = ("_game",)

    def __init__(self, game: _native.Game) -> None:
        self._game = game

    def __getitem__(self, name: str) -> str:
        value = self._game.tag(name) if isinstance(name, str) else None
        if value is None:
            raise KeyError(name)
        return value

    def __setitem__(self, name: str, value: str) -> None:
        self._game.set_tag(name, value)

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        self._game.drop_tag(name)

    def __iter__(self) -> Iterator[str]:
        return iter(dict(self._game.tags()))

    def __len__(self) -> int:
        return len(dict(self._game.tags()))

    def __repr__(self) -> str:
        return repr(dict(self._game.tags()))


@final
class Game:
    """A game with its tags, variations and notes. `str` gives its PGN, and two games are equal if that is.

    Args:
        fen, variant: Where a new game starts, as for `Position`.
    """

    __slots__ = ("_native",)

    def __init__(self, fen: str | None = None, *, variant: str | None = None) -> None:
        self._native = _native.new_game(Position(fen, variant=variant)._native)

    @property
    def tags(self) -> MutableMapping[str, str]:
        """In file order. `FEN`, `SetUp` and `Variant` cannot say another start, for the moves depend on it."""
        return Tags(self._native)

    @property
    def root(self) -> Node:
        """The start, whose children are the first moves, and whose comment stands before them."""
        return self._native.root()

    def mainline(self) -> list[Node]:
        """The moves of the main line."""
        return self._native.mainline()

    def nodes(self) -> list[Node]:
        """The moves of all lines, in file order."""
        return self._native.nodes()

    def __str__(self) -> str:
        return self._native.pgn()

    def __repr__(self) -> str:
        players = " - ".join(self.tags.get(color, "?") for color in ("White", "Black"))
        return f"<pgnlint.Game {players}, {len(self.mainline())} plies>"

    def __eq__(self, other: object) -> bool:
        return str(self) == str(other) if isinstance(other, Game) else NotImplemented

    def __copy__(self) -> "Game":
        return wrapped(self._native.copy())

    def __deepcopy__(self, memo: object) -> "Game":
        return self.__copy__()

    def __getstate__(self) -> State:
        return self._native.stored()

    def __setstate__(self, state: State) -> None:
        self._native = _native.restored_game(*state)


def wrapped(native: _native.Game) -> Game:
    game = object.__new__(Game)
    game._native = native
    return game

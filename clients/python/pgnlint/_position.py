"""Single positions and moves."""
from typing import Literal, final

from . import _native

Ending = Literal["checkmate", "stalemate", "variant", "insufficient-material", "seventy-five-moves"]


def checked_text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"`{name}` takes a string, not {value!r:.60}")
    return value.encode(errors="replace").decode()


@final
class Position:
    """A position that can be played from. It never changes, and equals another with the same FEN and variant.

    Args:
        fen: Default: the variant's start position.
        variant: Such as "atomic". Default: standard chess, or Chess960 if the castling rights say so.

    Raises:
        ValueError: It cannot be played from. The message says why.
    """

    __slots__ = ("_native",)

    def __init__(self, fen: str | None = None, *, variant: str | None = None) -> None:
        self._native = _native.position(None if fen is None else checked_text("fen", fen),
                                        None if variant is None else checked_text("variant", variant))

    @property
    def fen(self) -> str:
        """As the field `fen` has it, with the en passant square after every double step."""
        return self._native.fen()

    @property
    def epd(self) -> str:
        """Without the counters, and with the en passant square only where that capture is legal: a key to join on."""
        return self._native.epd()

    @property
    def zobrist(self) -> int:
        """Its key in a Polyglot book."""
        return self._native.zobrist()

    @property
    def is_check(self) -> bool:
        """Whether the side to move is in check."""
        return self._native.is_check()

    @property
    def ending(self) -> Ending | None:
        """How it ends a game, if it does. One position shows no repetition."""
        return self._native.ending()

    @property
    def variant(self) -> str:
        """Such as "standard" or "chess960"."""
        return self._native.variant()

    @property
    def to_move(self) -> Literal["w", "b"]:
        """Whose turn it is."""
        return "w" if self._native.is_whites_turn() else "b"

    @property
    def legal_moves(self) -> list[str]:
        """In UCI, sorted."""
        return self._native.legal_moves()

    def san(self, uci: str) -> str:
        """The standard spelling of a move. It takes what `play` takes, and raises as that does."""
        return self._native.san(checked_text("uci", uci))

    def play(self, move: str) -> "Position":
        """The position after a move in SAN or UCI. What `check` only warns of, such as a false `x` or `+`, passes.

        Raises:
            ValueError: The move is illegal, ambiguous or unreadable. The message says why.
        """
        return wrapped(self._native.play(checked_text("move", move)))

    def __eq__(self, other: object) -> bool:
        return self.__getstate__() == other.__getstate__() if isinstance(other, Position) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.__getstate__())

    def __str__(self) -> str:
        return self.fen

    def __repr__(self) -> str:
        return f"Position({self.fen!r}{'' if self.variant == 'standard' else f', variant={self.variant!r}'})"

    def __getstate__(self) -> tuple[str, str]:
        return self.fen, self.variant

    def __setstate__(self, state: tuple[str, str]) -> None:
        self._native = _native.position(*state)


def wrapped(native: _native.Position) -> Position:
    position = object.__new__(Position)
    position._native = native
    return position

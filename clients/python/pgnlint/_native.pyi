# nanobind's functions are objects of its own type, which is why none is a `def` here.
from collections.abc import Callable, Iterable
from typing import final

from . import _position

version: str
trace_raises: Callable[[object], None]
check: Callable[[dict[str, object]], list[bytes]]
extract: Callable[[dict[str, object]], int]
keywords: Callable[[str], list[tuple[str, str, list[str], str]]]
table: Callable[[dict[str, object], bool], Table]
reader: Callable[[dict[str, object]], GameReader]
writer: Callable[[bytes], GameWriter]
position: Callable[[str | None, str | None], Position]
new_game: Callable[[Position], Game]
restored_game: Callable[[str, list[tuple[str, str]], int, int], Game]

@final
class Table:
    schema: Callable[[], object]
    stream: Callable[[bool, object], object]
    lists: Callable[[], RowLists]
    fields: Callable[[], list[str]]

@final
class RowLists:
    next: Callable[[], list[list[object]] | None]

@final
class GameReader:
    next: Callable[[], list[Game]]

@final
class GameWriter:
    add: Callable[[Game], None]
    loss: Callable[[], str | None]
    commit: Callable[[], None]
    close: Callable[[], None]

@final
class Position:
    fen: Callable[[], str]
    epd: Callable[[], str]
    zobrist: Callable[[], int]
    variant: Callable[[], str]
    is_whites_turn: Callable[[], bool]
    is_check: Callable[[], bool]
    ending: Callable[[], _position.Ending | None]
    legal_moves: Callable[[], list[str]]
    san: Callable[[str], str]
    play: Callable[[str], Position]

@final
class Game:
    root: Callable[[], Node]
    mainline: Callable[[], list[Node]]
    nodes: Callable[[], list[Node]]
    tags: Callable[[], list[tuple[str, str]]]
    tag: Callable[[str], str | None]
    set_tag: Callable[[str, str], None]
    drop_tag: Callable[[str], None]
    pgn: Callable[[], str]
    copy: Callable[[], Game]
    stored: Callable[[], tuple[str, list[tuple[str, str]], int, int]]

@final
class Node:
    comment: str
    comment_before: str
    add: Callable[[str], Node]
    remove: Callable[[], None]
    promote: Callable[[], None]
    @property
    def san(self) -> str: ...
    @property
    def uci(self) -> str: ...
    @property
    def ply(self) -> int: ...
    @property
    def position(self) -> _position.Position: ...
    @property
    def parent(self) -> Node | None: ...
    @property
    def children(self) -> list[Node]: ...
    @property
    def is_removed(self) -> bool: ...
    @property
    def clock(self) -> float | None: ...
    @property
    def eval_cp(self) -> int | None: ...
    @property
    def eval_mate(self) -> int | None: ...
    @property
    def nags(self) -> tuple[int, ...]: ...
    @nags.setter
    def nags(self, nags: Iterable[int]) -> None: ...

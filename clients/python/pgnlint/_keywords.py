"""The types of the keywords. tests/python/test_keywords.py writes this file from validator/options."""
from typing import Literal, TypedDict

from ._options import Marks, Names, Path


class CheckOptions(TypedDict, total=False):
    no_suggestions: bool | None
    baseline: Path | None
    ignore_variations: bool | None
    force_exclude: bool | None
    stdin_filename: Path | None
    config: Path | None
    threads: int | None
    require_tags: Names | None
    enable: Names | None
    disable: Names | None
    side: Literal["white", "black"] | None
    language: str | None
    variant: str | None
    encoding: str | None
    column: str | None
    between: Marks | None
    one_per_line: bool | None


class PositionsOptions(TypedDict, total=False):
    where: Names | None
    position: Names | None
    pieces: Names | None
    material: Names | None
    either_color: bool | None
    variations: bool | None
    sample: float | None
    seed: int | None
    shard: tuple[int, int] | str | None
    limit: int | None
    fields: Names | None
    final: bool | None
    ply: int | range | str | None
    unique: bool | None
    per_game: int | None
    partial: bool | None
    ep: Literal["always", "legal", "xfen"] | None
    castling: Literal["xfen", "shredder"] | None
    ignore_variations: bool | None
    force_exclude: bool | None
    stdin_filename: Path | None
    fail_on: Literal["warning", "error", "never"] | None
    config: Path | None
    threads: int | None
    require_tags: Names | None
    enable: Names | None
    disable: Names | None
    side: Literal["white", "black"] | None
    language: str | None
    variant: str | None
    encoding: str | None
    column: str | None
    between: Marks | None
    one_per_line: bool | None
    openings: Path | None


class GamesOptions(TypedDict, total=False):
    where: Names | None
    position: Names | None
    pieces: Names | None
    material: Names | None
    either_color: bool | None
    variations: bool | None
    sample: float | None
    seed: int | None
    shard: tuple[int, int] | str | None
    limit: int | None
    fields: Names | None
    partial: bool | None
    ep: Literal["always", "legal", "xfen"] | None
    castling: Literal["xfen", "shredder"] | None
    ignore_variations: bool | None
    force_exclude: bool | None
    stdin_filename: Path | None
    fail_on: Literal["warning", "error", "never"] | None
    config: Path | None
    threads: int | None
    require_tags: Names | None
    enable: Names | None
    disable: Names | None
    side: Literal["white", "black"] | None
    language: str | None
    variant: str | None
    encoding: str | None
    column: str | None
    between: Marks | None
    one_per_line: bool | None
    openings: Path | None


class ReadOptions(TypedDict, total=False):
    where: Names | None
    position: Names | None
    pieces: Names | None
    material: Names | None
    either_color: bool | None
    variations: bool | None
    sample: float | None
    seed: int | None
    shard: tuple[int, int] | str | None
    limit: int | None
    partial: bool | None
    ignore_variations: bool | None
    force_exclude: bool | None
    stdin_filename: Path | None
    fail_on: Literal["warning", "error", "never"] | None
    config: Path | None
    threads: int | None
    require_tags: Names | None
    enable: Names | None
    disable: Names | None
    side: Literal["white", "black"] | None
    language: str | None
    variant: str | None
    encoding: str | None
    column: str | None
    between: Marks | None
    one_per_line: bool | None
    openings: Path | None


class ExtractOptions(TypedDict, total=False):
    unique: bool | None
    rest: Path | None
    rename: Path | None
    add: Names | None
    sort: Names | None
    games_per_file: int | None
    strip: Names | None
    keep_tags: Names | None
    notation: str | None
    max_plies: int | None
    split_variations: bool | None
    where: Names | None
    position: Names | None
    pieces: Names | None
    material: Names | None
    either_color: bool | None
    variations: bool | None
    sample: float | None
    seed: int | None
    shard: tuple[int, int] | str | None
    limit: int | None
    ignore_variations: bool | None
    force_exclude: bool | None
    stdin_filename: Path | None
    fail_on: Literal["warning", "error", "never"] | None
    unsafe_fixes: bool | None
    overwrite: bool | None
    config: Path | None
    threads: int | None
    require_tags: Names | None
    enable: Names | None
    disable: Names | None
    side: Literal["white", "black"] | None
    language: str | None
    variant: str | None
    encoding: str | None
    column: str | None
    between: Marks | None
    one_per_line: bool | None
    openings: Path | None
    width: int | None
    layout: Literal["flow", "tree"] | None

"""Tables of positions and of games."""
import os
import signal
from typing import Literal, final

from . import _native
from ._options import Marks, Names, Path, Paths, Texts, counted_from, naming_keywords, read_keywords, working_folder_of


@final
class Rows:
    """A typed stream of rows, for any reader of Apache Arrow. `positions` and `games` make it.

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
        with naming_keywords():
            self._table = _native.table(keywords, of_games)

    def __arrow_c_schema__(self) -> object:
        """The names and types of the columns, as `pyarrow.schema(rows)` shows them."""
        return self._table.schema()

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        """Opens the rows anew. Their types are fixed, so a reader that wants others must cast them."""
        return self._table.stream(signal.getsignal(signal.SIGINT) is signal.default_int_handler)

    def __repr__(self) -> str:
        return f"<pgnlint.Rows of {'games' if self._of_games else 'positions'}: {', '.join(self._table.fields())}>"

    def __reduce__(self) -> tuple[type["Rows"], tuple[dict[str, object], bool, bytes | None]]:
        return Rows, (self._keywords, self._of_games, self._folder)


def positions(
    paths: Paths | None = None,
    *,
    text: str | bytes | None = None,
    texts: Texts | None = None,
    fields: Names | None = None,
    where: Names | None = None,
    sample: float | None = None,
    seed: int | None = None,
    shard: tuple[int, int] | str | None = None,
    limit: int | None = None,
    per_game: int | None = None,
    ply: int | range | str | None = None,
    final: bool = False,
    variations: bool = False,
    unique: bool = False,
    partial: bool = False,
    ep: Literal["always", "legal", "xfen"] = "always",
    castling: Literal["xfen", "shredder"] = "xfen",
    enable: Names | None = None,
    disable: Names | None = None,
    fail_on: Literal["warning", "error", "never"] = "error",
    language: str | None = None,
    variant: str | None = None,
    encoding: str | None = None,
    column: str | None = None,
    between: Marks | None = None,
    one_per_line: bool = False,
    require_tags: Names | None = None,
    side: Literal["white", "black"] | None = None,
    ignore_variations: bool = False,
    config: Path | None = None,
    force_exclude: bool = False,
    stdin_filename: Path | None = None,
    threads: int | None = None,
) -> Rows:
    """A row for each position of each valid game, as `pgnlint fen` writes them.

    Args:
        paths: Files and folders, or "-" for standard input. Files may be compressed, or zip archives.
        text: What a file holds, instead.
        texts: An Arrow column or a list, instead. Each text is read alone, and `game` counts the texts from 1.
        fields: The columns. A name with a capital is a tag, and `pgnlint fen --help` lists the others.
            Default: file, game, ply, san, uci, fen, result.
        where: Conditions on a game, which must all hold, such as "white_elo>=2000" or "White|Black~carlsen".
        sample: The share of the games to keep, from 0 to 1.
        seed: What `sample` and `per_game` draw with. Default: 0.
        shard: `(i, n)` keeps every nth game of each file, from game i + 1.
        limit: Stops when so many games have given rows.
        per_game: Only so many of each game's positions, drawn at random.
        ply: Only the positions after that many plies: 10, range(10, 21), "10..20" or "10..".
        final: Only the last position.
        variations: The positions of variations too.
        unique: Each position once.
        partial: An invalid game too, up to its first error in the main line.
        ep: When a FEN has the en passant square.
        castling: How a FEN has the castling rights of Chess960.
        enable: Rules or groups to switch on.
        disable: Rules or groups to switch off. A game with an error stays invalid.
        fail_on: With "warning", a game with a warning is left out too.
        language: That of the piece letters, such as "de".
        variant: The variant where no Variant tag names one, such as "chess960".
        encoding: That of the files, such as "windows-1251". UTF-8, UTF-16 and Latin-1 need none.
        column: Reads that column of CSV and TSV files.
        between: Reads what stands between two marks, such as ("[pgn]", "[/pgn]"), or a list of such pairs.
        one_per_line: Reads each line as a game or a FEN.
        require_tags: The tags that each game must have.
        side: Whose repertoire it is, for the rule `repertoire-conflict`.
        ignore_variations: Parses variations, but does not replay them.
        config: A pgnlint.toml. No other is read.
        force_exclude: Applies that file's `exclude` to the files that are named too.
        stdin_filename: The name for standard input, `text` or `texts`.
        threads: The number of workers. Default: the usable cores.

    Raises:
        FileNotFoundError: A path is missing.
        ValueError: An option is wrong.

    A file that cannot be read to its end fails the read with `OSError`. A read that has left out games ends with one
    `InvalidGamesWarning`.
    """
    return Rows(read_keywords(locals()), of_games=False)


def games(
    paths: Paths | None = None,
    *,
    text: str | bytes | None = None,
    texts: Texts | None = None,
    fields: Names | None = None,
    where: Names | None = None,
    sample: float | None = None,
    seed: int | None = None,
    shard: tuple[int, int] | str | None = None,
    limit: int | None = None,
    partial: bool = False,
    ep: Literal["always", "legal", "xfen"] = "always",
    castling: Literal["xfen", "shredder"] = "xfen",
    enable: Names | None = None,
    disable: Names | None = None,
    fail_on: Literal["warning", "error", "never"] = "error",
    language: str | None = None,
    variant: str | None = None,
    encoding: str | None = None,
    column: str | None = None,
    between: Marks | None = None,
    one_per_line: bool = False,
    require_tags: Names | None = None,
    side: Literal["white", "black"] | None = None,
    ignore_variations: bool = False,
    config: Path | None = None,
    force_exclude: bool = False,
    stdin_filename: Path | None = None,
    threads: int | None = None,
) -> Rows:
    """A row for each valid game, as `pgnlint games` writes them.

    The default fields are file, game, White, Black, Date, result, plies and moves; `pgnlint games --help` lists the
    others. The arguments, exceptions and warnings are those of `positions`.
    """
    return Rows(read_keywords(locals()), of_games=True)

"""Warnings and exceptions that arise while another library reads a stream. The native module calls these."""
import sys
import warnings
from types import CodeType

from ._options import as_keywords


class InvalidGamesWarning(UserWarning):
    """Games were left out of the rows. `count` says how many, and `check` says why."""

    count: int

    def __init__(self, message: str = "", count: int = 0) -> None:
        super().__init__(message)
        self.count = count


def warn(count: int, about_games: str, others: list[str], file: str, line: int, module: str) -> None:
    for message in others:
        warnings.warn_explicit(as_keywords(message), UserWarning, file, line, module)
    if count:
        warnings.warn_explicit(InvalidGamesWarning(about_games, count), InvalidGamesWarning, file, line, module)


def raise_through_reader(error: BaseException) -> str:
    """Returns the message with which to fail the stream.

    An Arrow stream can fail only with a message, which each reader wraps in an exception of its own. Ctrl-C would
    then pass `except KeyboardInterrupt` by. So the exception that brings this message back is swapped for `error`.
    An `InterruptedError` says that Python has the signal too, and raises it as soon as it enters `swap`.
    """
    message = f"pgnlint: {str(error) or type(error).__name__}"
    monitoring = sys.monitoring
    # The other numbers are set aside for debuggers, coverage, profilers and optimizers.
    tool = next((number for number in (3, 4) if monitoring.get_tool(number) in (None, "pgnlint")), None)
    if tool is None:
        return message

    def swap(code: CodeType, offset: int, raised: BaseException) -> None:
        is_spent = isinstance(error, InterruptedError)
        # A reader may quote the rest of the message in its own way.
        if is_spent or "pgnlint: " in str(raised):
            monitoring.set_events(tool, 0)
            monitoring.register_callback(tool, monitoring.events.RAISE, None)
            monitoring.free_tool_id(tool)
            if not is_spent:
                raise error from None

    if monitoring.get_tool(tool) is None:
        monitoring.use_tool_id(tool, "pgnlint")
    monitoring.register_callback(tool, monitoring.events.RAISE, swap)
    monitoring.set_events(tool, monitoring.events.RAISE)
    return message

"""Carries an exception through the library that reads a stream. The native module calls `raise_through_reader`.

An Arrow stream can fail only with a message, which each reader wraps in an exception of its own. Ctrl-C would then
pass `except KeyboardInterrupt` by. So the message gets a mark, and the exception that brings the mark back is swapped.
Python 3.11 cannot do that. There the reader's exception stays, and Ctrl-C is raised anew.
"""
import itertools
import sys
import threading
from types import CodeType
from typing import Any

MOST_PENDING = 256  # A reader that has read ahead may never raise what it has met.

monitoring: Any = getattr(sys, "monitoring", None)
serials = itertools.count(1)
pending: dict[str, BaseException] = {}
lock = threading.RLock()


def free_tool() -> int | None:
    # The other numbers are set aside for debuggers, coverage, profilers and optimizers.
    tools = {monitoring.get_tool(number): number for number in (4, 3)}
    return tools.get("pgnlint", tools.get(None))


def swap(code: CodeType, offset: int, raised: BaseException) -> None:
    messages = [each for each in raised.args if isinstance(each, str)]
    with lock:
        found = [pending.pop(mark) for mark, error in list(pending.items())
                 # Python has had that signal too, and raises it as soon as it enters this function.
                 if isinstance(error, InterruptedError) or any(mark in message for message in messages)]
        if found and not pending and (tool := free_tool()) is not None:
            monitoring.set_events(tool, 0)
            monitoring.register_callback(tool, monitoring.events.RAISE, None)
            monitoring.free_tool_id(tool)
    for error in found:
        if not isinstance(error, InterruptedError):
            raise error from None


def raise_through_reader(error: BaseException) -> str:
    """Returns the message with which to fail the stream."""
    if monitoring is None:
        return str(error) or type(error).__name__
    mark = f"pgnlint fault {next(serials)}: "
    message = mark + (str(error) or type(error).__name__)
    with lock:
        if (tool := free_tool()) is not None:
            pending[mark] = error
            if len(pending) > MOST_PENDING:
                del pending[next(iter(pending))]
            if monitoring.get_tool(tool) is None:
                monitoring.use_tool_id(tool, "pgnlint")
            monitoring.register_callback(tool, monitoring.events.RAISE, swap)
            monitoring.set_events(tool, monitoring.events.RAISE)
    return message

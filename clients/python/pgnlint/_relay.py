"""Carries an exception through the library that reads a stream. The native module calls `raise_through_reader`.

An Arrow stream can fail only with a message, which each reader wraps in an exception of its own. Ctrl-C would then
pass `except KeyboardInterrupt` by. So the message gets a mark, and the exception that brings the mark back is swapped.
"""
import itertools
import sys
import threading
from typing import Any

from . import _native

MOST_PENDING = 256  # A reader that has read ahead may never raise what it has met.

monitoring: Any = getattr(sys, "monitoring", None)
serials = itertools.count(1)
pending: dict[str, BaseException] = {}
lock = threading.RLock()


def free_tool() -> int | None:
    # The other numbers are set aside for debuggers, coverage, profilers and optimizers.
    tools = {monitoring.get_tool(number): number for number in (4, 3)}
    return tools.get("pgnlint", tools.get(None))


def watch_raises(is_on: bool) -> None:
    if monitoring is None:
        _native.trace_raises(swap if is_on else None)
    elif (tool := free_tool()) is not None:
        if monitoring.get_tool(tool) is None:
            monitoring.use_tool_id(tool, "pgnlint")
        monitoring.register_callback(tool, monitoring.events.RAISE, swap if is_on else None)
        monitoring.set_events(tool, monitoring.events.RAISE if is_on else 0)
        if not is_on:
            monitoring.free_tool_id(tool)


def swap(code: object, offset: object, raised: BaseException) -> None:
    messages = [each for each in raised.args if isinstance(each, str)]
    with lock:
        found = [pending.pop(mark) for mark, error in list(pending.items())
                 # Python has had that signal too, and raises it as soon as it enters this function.
                 if isinstance(error, InterruptedError) or any(mark in message for message in messages)]
        if found and not pending:
            watch_raises(False)
    for error in found:
        if not isinstance(error, InterruptedError):
            raise error from None


def raise_through_reader(error: BaseException) -> str:
    """Returns the message with which to fail the stream."""
    mark = f"pgnlint fault {next(serials)}: "
    message = mark + (str(error) or type(error).__name__)
    with lock:
        pending[mark] = error
        if len(pending) > MOST_PENDING:
            del pending[next(iter(pending))]
        watch_raises(True)
    return message

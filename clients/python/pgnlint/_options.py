"""Turns keywords into the words of a command line, which the engine reads and judges."""
import difflib
import math
import numbers
import os
import re
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from types import FunctionType
from typing import Any, Protocol, TypeVar

from . import _native

Path = str | os.PathLike[str]
Paths = Path | Iterable[Path]
Names = str | Iterable[str]
Marks = Sequence[str] | Iterable[Sequence[str]]


class ArrowStream(Protocol):
    def __arrow_c_stream__(self) -> object: ...


class ArrowArray(Protocol):
    def __arrow_c_array__(self) -> object: ...


Texts = ArrowStream | ArrowArray | Iterable[str | None]

Function = TypeVar("Function", bound=Callable[..., object])
Reader = Callable[[str, object], object]


def refusal(name: str, wanted: str, value: object) -> ValueError:
    return ValueError(f"`{name}` takes {wanted}, not {value!r:.60}")


def word(name: str, value: object) -> bytes:
    if isinstance(value, bool) or not isinstance(value, (str, numbers.Real)):
        raise refusal(name, "a string or a number", value)
    text = str(value)
    if "\0" in text:
        raise refusal(name, "no null character", value)
    return text.encode(errors="surrogateescape")


def one_or_many(value: object) -> list[object]:
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]


def words(name: str, value: object) -> list[bytes]:
    if isinstance(value, (Mapping, bytes)):
        raise refusal(name, "a string or a list", value)
    return [word(name, each) for each in one_or_many(value)]


def conditions(name: str, value: object) -> list[bytes]:
    if isinstance(value, FunctionType):
        raise refusal(name, 'conditions as strings, such as "white_elo>=2000"', value)
    return words(name, value)


def names(name: str, value: object) -> list[bytes]:
    return [each.strip() for listed in words(name, value) for each in listed.split(b",")]


def fields(name: str, value: object) -> list[bytes]:
    if isinstance(value, (set, frozenset)):
        raise refusal(name, "a list, which has an order", value)
    listed = names(name, value)
    if not listed or len(set(listed)) < len(listed):
        raise refusal(name, "at least one field, and each only once", value)
    return listed


def marks(name: str, value: object) -> list[bytes]:
    listed = one_or_many(value)
    pairs = [words(name, pair) for pair in ([listed] if listed and isinstance(listed[0], str) else listed)]
    if any(len(pair) != 2 for pair in pairs):
        raise refusal(name, 'a pair of marks, such as ("[pgn]", "[/pgn]"), or a list of pairs', value)
    return [mark for pair in pairs for mark in pair]


def flag(name: str, value: object) -> bool | None:
    if value not in (True, False):
        raise refusal(name, "True or False", value)
    return bool(value) or None


def shard(name: str, value: object) -> bytes:
    return b"/".join(words(name, value))


def plies(name: str, value: object) -> bytes:
    if isinstance(value, (tuple, list)):
        raise TypeError(f"`{name}` takes a number, a range, or a string such as \"10..20\", not {value!r:.60}")
    if not isinstance(value, range):
        return word(name, value)
    if value.step != 1 or not value:
        raise refusal(name, "a rising range with no gaps", value)
    return f"{value[0]}..{value[-1]}".encode()


def path(name: str, value: object) -> bytes:
    if not isinstance(value, (str, os.PathLike)):
        raise TypeError(f"`{name}` takes the name of a file, not {value!r:.60}")
    encoded = os.fsencode(value)
    if b"\0" in encoded:
        raise refusal(name, "no null character", value)
    return encoded


def existing_path(name: str, value: object) -> bytes:
    encoded = path(name, value)
    os.stat(os.fsdecode(encoded))
    return encoded


def paths(name: str, value: object) -> list[bytes]:
    if hasattr(value, "read") or isinstance(value, (bytes, bytearray)):
        raise TypeError("the first argument takes names of files: pass what a file holds as `text=`")
    listed = one_or_many(value)
    for each in listed:
        if isinstance(each, str) and re.match(r'\s*(\[\w+ "|1\. ?\w+ )', each) and not os.path.exists(each):
            raise FileNotFoundError(f"there is no file {each[:40]!r}: pass a game as `text=`, or many as `texts=`")
    return [b"-" if each == "-" else existing_path(name, each) for each in listed]


def text(name: str, value: object) -> str | bytes:
    if isinstance(value, (bytearray, memoryview)):
        return bytes(value)
    if not isinstance(value, (str, bytes)):
        raise TypeError(f"`text` takes one string, and `texts` many, not {value!r:.60}")
    return value


def texts(name: str, value: object) -> object:
    if hasattr(value, "__arrow_c_stream__") or hasattr(value, "__arrow_c_array__"):
        return value
    if isinstance(value, (str, bytes, Mapping)) or not isinstance(value, Iterable):
        raise TypeError(f"`texts` takes a column or a list, and `text` one string, not {value!r:.60}")
    if isinstance(value, (set, frozenset)):
        raise TypeError("`texts` takes a column or a list, which has an order")
    return tuple(None if isinstance(each, float) and math.isnan(each) else each for each in value)  # As pandas has it.


BY_TYPE: dict[str, Reader] = {"flag": flag, "path": path, "range": plies, "shard": shard, "texts": words,
                              "names": names, "marks": marks}
# These know of a slip that their type does not.
BY_NAME: dict[str, Reader] = {"fields": fields, "where": conditions, "config": existing_path, "baseline": existing_path,
                              "openings": existing_path, "rename": existing_path}
NAMES_OF_FILES = {"config", "openings"}


def options_of(function: str) -> list[tuple[str, str, list[str], str]]:
    """`output` is a parameter of its own, and `read` writes no columns."""
    left_out = {"output", "fields", "ep", "castling"} if function == "read" else {"output"}
    return [option for option in _native.keywords(function) if option[0] not in left_out]


def readers_of(function: str) -> dict[str, Reader]:
    options = {name: BY_NAME.get(name) or BY_TYPE.get(kind, word) for name, kind, _, _ in options_of(function)}
    return {"paths": paths, "text": text, "texts": texts, **options,
            **({"output": path} if function == "extract" else {})}


READERS = {function: readers_of(function) for function in ("check", "positions", "games", "read", "extract")}


def listing_options(function: Function) -> Function:
    """Puts the engine's help into the docstring."""
    lines = [f"\n            {name}: {f'One of {choices}. ' if choices else ''}{meaning}."
             for name, _, choices, meaning in options_of(function.__name__)]
    if function.__doc__:
        function.__doc__ = function.__doc__.replace("options:", "options:" + "".join(lines))
    return function


def read_keywords(function: str, given: Mapping[str, Any]) -> dict[str, object]:
    """Call it from the public function: warnings will point at that one's caller."""
    readers = READERS[function]
    for name in given.keys() - readers.keys():
        hint = "".join(f". Did you mean {near!r}?" for near in difflib.get_close_matches(name, readers, 1))
        raise TypeError(f"{function}() got an unexpected keyword argument {name!r}{hint}")
    given = {name: value for name, value in given.items() if value is not None}
    if sum(name in given for name in ("paths", "text", "texts")) != 1:
        raise ValueError("give one of these: a path or a list of paths, `text=` or `texts=`")
    if "encoding" in given and "texts" in given:
        raise ValueError("`texts` takes no `encoding`: decode them first")
    if "encoding" in given and isinstance(given.get("text"), str):
        raise ValueError("`encoding` is for files and bytes: a string has been decoded already")
    for host in "column", "between", "one_per_line":
        if "texts" in given and given.get(host, False) is not False:
            raise ValueError(f"`texts` excludes `{host}`")
    read = {name: readers[name](name, value) for name, value in given.items()}
    caller = sys._getframe(1)
    caller = caller.f_back or caller
    module = str(caller.f_globals.get("__name__"))
    read["site"] = words("site", [caller.f_code.co_filename, caller.f_lineno or 0, module])
    return {name: value for name, value in read.items() if value is not None}


def working_folder_of(keywords: Mapping[str, Any]) -> bytes | None:
    """None if no name of a file counts from it."""
    names = [*keywords.get("paths", []), *(keywords[name] for name in NAMES_OF_FILES if name in keywords)]
    return None if all(name == b"-" or os.path.isabs(name) for name in names) else os.getcwdb()


def counted_from(folder: bytes, keywords: Mapping[str, Any]) -> dict[str, object]:
    moved = dict(keywords)
    if "paths" in keywords:
        moved["paths"] = [name if name == b"-" else os.path.join(folder, name) for name in keywords["paths"]]
    for name in NAMES_OF_FILES & keywords.keys():
        moved[name] = os.path.join(folder, keywords[name])
    return moved

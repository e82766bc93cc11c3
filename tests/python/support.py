import subprocess
import sys
import textwrap
import warnings
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "program"))

from dump import dump, facts  # noqa: E402, F401

ROOT = Path(__file__).resolve().parents[2]
BROKEN = "1. e4 e5 2. Ke3 *\n\n"


def table_of(rows):
    import pyarrow  # The tests under Wine have none.
    table = pyarrow.table(rows)
    table.validate(full=True)
    return table


def dicts(rows):
    with warnings.catch_warnings(action="ignore"):
        return table_of(rows).to_pylist()


def start_python(code, **options):
    return subprocess.Popen([sys.executable, "-X", "faulthandler", "-c", textwrap.dedent(code)], text=True,
                            stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options)


def run_python(code, stdin=""):
    """What it prints. It must end well, and in silence."""
    process = start_python(code, stdin=subprocess.PIPE)
    try:
        out, err = process.communicate(stdin, timeout=120)
    finally:
        process.kill()
    assert (process.returncode, err) == (0, "")
    return out

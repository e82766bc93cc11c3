"""The wheel in dist/, in a new environment that has no other package."""
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from support import ROOT

import pgnlint


@pytest.fixture(scope="module")
def wheel():
    [only] = (ROOT / "dist").glob("*.whl")
    return only


def output_of(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def test_it_needs_no_other_package_or_library(program, wheel):
    output_of(sys.executable, "-m", "venv", "new")
    output_of("new/bin/pip", "install", "--no-index", wheel)
    shutil.copy(ROOT / "corpus/club.pgn", ".")
    assert output_of("new/bin/python", "-c", "import pgnlint; print(*pgnlint.check('club.pgn'), sep='\\n')") == (
        output_of("new/bin/pgnlint", "check", "--format", "concise", "--fail-on", "never", "club.pgn")) != ""
    assert pgnlint.__version__ in output_of("new/bin/pgnlint", "--version").split()
    for binary in "new/bin/pgnlint", pgnlint._native.__file__:
        needed = re.findall(r"NEEDED\s+(\S+)", output_of("objdump", "-p", binary))
        assert needed and all(re.match(r"lib(c|m|stdc\+\+|gcc_s)\.so|ld-linux", name) for name in needed)


def test_it_fits_every_later_python_and_carries_types_and_licences(wheel):
    tag = "cp312-abi3" if sys.version_info >= (3, 12) else "cp311-cp311"
    assert f"pgnlint-{pgnlint.__version__}-{tag}-" in wheel.name
    names = {name.rpartition("/")[2] for name in zipfile.ZipFile(wheel).namelist()}
    assert Path(pgnlint._native.__file__).name in names
    assert {"_native.pyi", "py.typed", "LICENSE", "nanobind", "robin_map", "zstd", "zip"} <= names

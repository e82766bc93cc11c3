"""The wheel for Windows, in a Python for Windows. `.ci/run windows_python` runs these under Wine."""
import os
import re
import subprocess
import textwrap
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PYTHON = Path(os.environ["PGNLINT_WINDOWS_PYTHON"])
[WHEEL] = (ROOT / "build/packages").glob("*-cp312-abi3-win_amd64.whl")


def python(*words, **variables):
    # The packages that are for any system are installed where Linux has them.
    variables = {**os.environ, "PYTHONPATH": f"Z:{PYTHON}/lib/python3.12/site-packages", **variables}
    done = subprocess.run([os.environ["PGNLINT_WINE"], PYTHON / "python.exe", *words], input="", capture_output=True,
                          text=True, timeout=600, env=variables)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def run(code):
    Path("script.py").write_text(textwrap.dedent(code))
    return python("script.py")


@pytest.fixture(scope="module", autouse=True)
def installed():
    python("-m", "pip", "install", "--no-index", "--force-reinstall", f"Z:{WHEEL}")


def test_it_needs_no_library_but_pythons_and_those_of_windows():
    module = PYTHON / "Lib/site-packages/pgnlint/_native.pyd"
    names = re.findall(r"DLL Name: (\S+)", subprocess.check_output(["objdump", "-p", module], text=True))
    assert [name for name in names if not re.match("KERNEL32|ADVAPI32|api-ms-win-crt", name)] == ["python3.dll"]
    assert {"libc++", "mingw-w64", "mimalloc"} <= {Path(name).name for name in zipfile.ZipFile(WHEEL).namelist()}


def test_games_and_loops(tmp_path):
    tests = [f"Z:{ROOT}/tests/python/test_{name}.py" for name in ("games", "loops")]
    assert " passed" in python("-m", "pytest", "-q", "-p", "no:cacheprovider", f"--basetemp=Z:{tmp_path}/in", *tests,
                               PGNLINT=f"Z:{PYTHON}/Scripts/pgnlint.exe", PGNLINT_SYSTEM="windows", PYTHONUTF8="1")


def test_names_may_have_any_letter(write):
    write("Партии/棋譜 🙂.pgn", '[White "Таль"] 1. nf3 *\n')
    write("Партии/правила.toml", 'require-tags = ["Date"]\n')
    run("""
        import pgnlint
        findings = pgnlint.check("Партии", config="Партии/правила.toml")
        assert [finding.file for finding in findings] == ["Партии/棋譜 🙂.pgn"] * 2, findings
        pgnlint.write(pgnlint.read("Партии"), "Партии/ά.pgn.zst")
        pgnlint.extract("Партии/ά.pgn.zst", output="{White}.pgn")""")
    assert "1. Nf3 *" in Path("Таль.pgn").read_text()


def test_rows_go_through_arrows_interface(write):
    write("games.pgn", "1. e4 e5 *\n\n" * 50_000)
    assert run("""
        import pgnlint
        print(sum(row.plies for row in pgnlint.games(texts=pgnlint.games("games.pgn", fields="moves"), fields="plies")))
        """) == "100000\n"

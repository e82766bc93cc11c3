import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
IS_WINDOWS = os.environ.get("PGNLINT_SYSTEM") == "windows"  # Then PGNLINT starts pgnlint.exe under Wine.


def pytest_configure(config):
    config.addinivalue_line("markers", "posix(what): it needs something that Windows, or Wine, does not have")


def pytest_runtest_setup(item):
    if IS_WINDOWS and (mark := item.get_closest_marker("posix")):
        pytest.skip(f"needs {mark.args[0]}")


class Program:
    """The real binary, run in a test's own folder."""

    root = ROOT
    is_windows = IS_WINDOWS
    path = os.environ.get("PGNLINT", str(ROOT / "build" / "pgnlint"))

    def __call__(self, *words, stdin=b"", status=None, **options):
        stdin = stdin.encode() if isinstance(stdin, str) else stdin
        done = subprocess.run([self.path, *words], input=stdin, capture_output=True, timeout=300, **options)
        done.out, done.err = done.stdout.decode(errors="surrogateescape"), done.stderr.decode()
        assert done.returncode in ((0, 1, 2) if status is None else (status,)), done.err
        assert "Sanitizer" not in done.err and "runtime error" not in done.err, done.err
        return done

    def rows(self, *words, **options):
        return [json.loads(line) for line in self(*words, "--format", "jsonl", **options).stdout.splitlines()]

    def rules(self, *words, **options):
        return [finding["rule"] for finding in self.rows("check", *words, **options)]

    def start(self, *words, **options):
        return subprocess.Popen([self.path, *words], **options)


@pytest.fixture
def pgnlint(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("TERM", "xterm")
    return Program()


@pytest.fixture
def write(pgnlint):
    def write_file(name, content):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write_file

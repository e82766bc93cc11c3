"""Rewriting what is more than a plain file: pipes, links and attributes."""
import subprocess

import pytest

SLIP, BROKEN = "1. nf3 *\n", "1. e4 e5 2. Ke3 *\n"


@pytest.mark.parametrize("script", [
    '"$0" check --fix <(printf %s "$1")', 'printf %s "$1" | "$0" check --fix /dev/stdin',
    'mkfifo pipe; printf %s "$1" > pipe & timeout 60 "$0" check --fix pipe pipe'])
@pytest.mark.parametrize("game, rule, status", [(BROKEN, "illegal-move", 1), (SLIP, "letter-case", 2)])
def test_fix_reports_on_what_can_be_read_only_once(pgnlint, script, game, rule, status):
    done = subprocess.run(["bash", "-c", script, pgnlint.path, game], capture_output=True, text=True)
    assert (done.returncode, done.stdout.count(f"[{rule}]")) == (status, 1), done.stderr
    assert ("no plain file" in done.stderr) == (status == 2)

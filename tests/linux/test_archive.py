"""The released archive for x86-64. `.ci/run linux` makes it, and runs this beside tests/program."""
import os
import subprocess
from pathlib import Path


def test_it_needs_nothing_at_all(pgnlint, write):
    archive = pgnlint.root / "build/packages/pgnlint-linux-x86_64.tar.gz"
    subprocess.run(["tar", "xf", archive, "--strip-components=1"], check=True)
    write("a.pgn", '[White "Таль"] 1. Ke2 *'.encode("cp1251"))
    alone = ["chroot", "."] if os.geteuid() == 0 else ["unshare", "--map-root-user", "--root=."]
    report = subprocess.run([*alone, "/bin/pgnlint", "check", "--encoding", "windows-1251", "/a.pgn"],
                            capture_output=True, text=True)
    assert "Таль" in report.stdout and "[illegal-move]" in report.stdout, report.stderr
    licences = Path("share/doc/pgnlint/licences")
    assert {"musl", "libc++", "pegtl", "zip"} <= set(os.listdir(licences)) and "BSD" in (licences / "zstd").read_text()
    assert Path("share/man/man1/pgnlint.1").exists() and not Path("lib").exists()

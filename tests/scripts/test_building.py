import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def test_a_failed_install_does_not_stop_the_script(tmp_path):
    for name, status in ("apt-get", 100), ("sudo", 1), ("dpkg-query", 1):
        (tmp_path / name).write_text(f"#!/bin/sh\nexit {status}\n")
        (tmp_path / name).chmod(0o755)
    script = f"set -euo pipefail; source '{ROOT}/scripts/lib.sh'; install_missing libfmt-dev; echo went on"
    done = subprocess.run(["bash", "-c", script], capture_output=True, text=True,
                          env={**os.environ, "PATH": f"{tmp_path}:{os.environ['PATH']}"})
    assert done.stdout == "went on\n" and "going on without" in done.stderr


@pytest.mark.parametrize("major, minor, is_fetched", [(3, 2, False), (4, 0, True), (2, 8, True)])
def test_a_library_of_another_version_is_not_taken(tmp_path, major, minor, is_fetched):
    header = tmp_path / "installed/tao/pegtl/version.hpp"
    header.parent.mkdir(parents=True)
    header.write_text(f"#define TAO_PEGTL_VERSION_MAJOR {major}\n#define TAO_PEGTL_VERSION_MINOR {minor}\n")
    (tmp_path / "fetched/include").mkdir(parents=True)
    (tmp_path / "fetched/LICENSE").touch()
    subprocess.run(["cmake", "-S", ROOT, "-B", tmp_path / "build", "-DPGNLINT_BUILD_PROGRAM=OFF",
                    f"-DPGNLINT_pegtl_INCLUDE_DIR={tmp_path}/installed",
                    f"-DFETCHCONTENT_SOURCE_DIR_PGNLINT_PEGTL={tmp_path}/fetched"], check=True, capture_output=True)
    commands = (tmp_path / "build/compile_commands.json").read_text()
    assert (f"{tmp_path}/fetched" in commands, f"{tmp_path}/installed" in commands) == (is_fetched, not is_fetched)

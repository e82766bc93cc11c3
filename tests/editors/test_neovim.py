"""Real Neovim, set up with the manual's own lines."""
import json
import os
import re
import subprocess
from pathlib import Path


def test_neovim_shows_findings_and_applies_the_actions(pgnlint, write):
    manual = (pgnlint.root / "docs" / "editors.md").read_text()
    write("init.lua", re.search(r"```lua\n(.*?)```", manual, re.S)[1])
    game = write("club.pgn", '[White "Ünal"]\n\n{🙂} 1. d4 d5 2. Nf3 Nf6 3. e3 e6 4. Bd3 Bd6 5. Nfd2 0-0\n'
                             "6. O-O b6 7. Ne5 Bb7 8. f4 c5 *\n")
    home = {name: str(Path.cwd()) for name in ("XDG_STATE_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")}
    path = f"{Path(pgnlint.path).parent}{os.pathsep}{os.environ['PATH']}"
    subprocess.run(["nvim", "--headless", "-u", "init.lua", "-i", "NONE", "-n", "club.pgn",
                    "-c", f"luafile {Path(__file__).with_name('session.lua')}", "-c", "cquit"],
                   env={**os.environ, **home, "PATH": path}, check=True, timeout=120, stdin=subprocess.DEVNULL)
    seen = json.loads(Path("seen.json").read_text())
    assert seen["findings"] == [["castling-spelling", "0-0"], ["illegal-move", "Ne5"]]
    assert "after 5. Nbd2" in seen["hover"] and seen["outline"] == ["1: Ünal"]
    assert "5. Nbd2 O-O 6. O-O" in game.read_text()
    pgnlint("fmt", "--check", "club.pgn", status=0)

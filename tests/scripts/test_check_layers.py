import subprocess

import pytest


@pytest.mark.parametrize("path, line, says", [
    ("validator/rules/a.cpp", '#include "game/game.hpp"', ""),
    ("validator/game/a.cpp", '#include "pgnlint/variant.hpp"', ""),
    ("validator/game/a.cpp", '#include "rules/judge.hpp"', "rules/ stands below game/"),
    ("validator/game/a.cpp", "#include <rules/judge.hpp>", "rules/ stands below game/"),
    ("validator/game/a.cpp", '#include "../rules/judge.hpp"', "by its folder"),
    ("validator/game/a.cpp", '#include "pgnlint/pgn.hpp"', "api/ stands below game/"),
    ("grammar/standard/a.hpp", '#include "recovery/tag.hpp"', "recovery/ stands below standard/"),
    ("grammar/reader/a.hpp", '#include "chess/board.hpp"', "chess/ stands below reader/"),
    ("validator/input/a.cpp", '#include "os/os.hpp"', "os/ stands below input/"),
    ("cli/report/a.cpp", '#include "chess/board.hpp"', "cli/ keeps out of chess/"),
    ("cli/report/a.cpp", "const game::Game game;", "cli/ keeps out of game/"),
    ("clients/python/native/a.cpp", '#include "jobs/request.hpp"', ""),
    ("clients/python/native/a.cpp", '#include "report/report.hpp"', "clients/python/ keeps out of report/"),
    ("cli/report/a.cpp", '#include "native/reading.hpp"', "native/ stands below report/"),
    ("validator/include/pgnlint/a.hpp", '#include "chess/board.hpp"', "only public ones"),
    ("validator/rules/a.cpp", "namespace pgnlint::lint {", "must open `namespace pgnlint::rules`"),
    ("validator/helpers/a.cpp", "", "none of the folders"),
    ("grammar/base/a.hpp", "using Marker = pegtl::internal::marker;", "public interface"),
])
def test_only_arrows_that_point_up_pass(pgnlint, write, path, line, says):
    write(path, line + "\n")
    done = subprocess.run([pgnlint.root / "scripts/check-layers", "."], capture_output=True, text=True)
    assert done.returncode == bool(says)
    assert says in done.stderr and done.stderr.startswith(f"{path}:1: " if says else "")

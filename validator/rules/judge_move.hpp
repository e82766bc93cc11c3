#pragma once

#include "game/move_site.hpp"

namespace pgnlint::lint {

/// For a move outside any movetext, such as the `Nf3!,` of a test suite.
Span without_annotation(std::string_view text, Span move);

/// Reports what is wrong with a move's spelling, and returns the position after it. The reading must have a move.
chess::Position play_and_judge(const MoveSite& site, const Reading& reading, Reporter& reporter);

/// Reports why the reading has no move. Returns the fault if a slip could explain it.
Fault* report_failed_move(const MoveSite& site, const Reading& reading, Reporter& reporter);

}  // namespace pgnlint::lint

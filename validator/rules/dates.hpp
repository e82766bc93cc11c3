#pragma once

#include "findings/reporter.hpp"
#include "game/game.hpp"

namespace pgnlint::lint {

RuleList date_rules();

inline constexpr std::array date_tags{TagName::date, TagName::event_date, TagName::utc_date};

void check_dates(const Game& game, Reporter& reporter);

}  // namespace pgnlint::lint

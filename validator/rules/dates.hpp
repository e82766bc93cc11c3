#pragma once

#include "replay/game.hpp"
#include "rules/reporter.hpp"

namespace pgnlint::lint {

RuleList date_rules();

inline constexpr std::array date_tags{TagName::date, TagName::event_date, TagName::utc_date};

void check_dates(const Game& game, Reporter& reporter);

}  // namespace pgnlint::lint

#pragma once

#include "rules/family.hpp"

namespace pgnlint::rules {

RuleList date_rules();

inline constexpr std::array date_tags{TagName::date, TagName::event_date, TagName::utc_date};

void check_dates(const Game& game, Reporter& reporter);

}  // namespace pgnlint::rules

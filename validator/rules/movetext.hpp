#pragma once

#include "findings/reporter.hpp"
#include "text/unicode.hpp"

namespace pgnlint::lint {

RuleList movetext_rules();

/// For the tokens whose faults do not depend on the position.
void check_token(const reader::Section& section, std::size_t index, Reporter& reporter);

void report_missing_space(const reader::Section& section, Span first, Span second, Reporter& reporter);
void report_unreadable(const reader::Section& section, std::size_t index, Reporter& reporter);
/// Reports a token that makes no sense if the file ends inside it.
bool report_if_cut(const reader::Section& section, std::size_t index, Reporter& reporter);

std::optional<std::size_t> first_unclosed_variation(const reader::Section& section);
/// Returns whether the variation has moves that can be replayed.
bool check_variation_start(const reader::Section& section, std::size_t index, bool follows_move, bool is_unclosed,
                           Reporter& reporter);
void report_unopened_variation(const Token& closer, Reporter& reporter);

}  // namespace pgnlint::lint

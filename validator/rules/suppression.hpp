#pragma once

#include "findings/reporter.hpp"

namespace pgnlint::lint {

RuleList suppression_rules();

/// The rules that the game's `pgnlint: disable=` comments name.
std::vector<const Rule*> suppressed_rules(const reader::Section& section);
bool is_suppression(std::string_view comment_body);

/// A test of a brace comment's token that is cheap enough for the hot loop.
inline bool may_be_suppression(std::string_view comment) {
  return comment[1] == 'p' || (comment[1] == ' ' && comment[2] == 'p');
}
void check_suppression(const reader::Section& section, const Token& comment, Reporter& reporter);

}  // namespace pgnlint::lint

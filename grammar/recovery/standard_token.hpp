#pragma once

#include "standard/pgn.hpp"

namespace pgnlint::recovery {

/// Any token of the standard's movetext. A guess about a text first looks whether these explain it.
struct standard_token
    : peg::sor<standard::game_termination, standard::element, standard::left_parenthesis, standard::right_parenthesis> {
};

}  // namespace pgnlint::recovery

#include "rewrite/stand_in.hpp"

#include "base/characters.hpp"

namespace pgnlint::rewrite {

bool StandIn::lint(lint::Linter& linter, const lint::Settings& settings, const lint::Listener& listener) const {
  const std::string_view whole = whole_;
  const std::size_t end = 1 + text_bytes_;
  bool stays_within = true;
  const auto take_section = [&](const lint::JudgedGame& game) {
    stays_within = game.offset + trim_end(game.section.text).size() <= end;
    if (stays_within) listener.on_section(game);
  };
  linter.lint({whole, 1, 1 + trim_end(whole.substr(1, text_bytes_)).size()}, settings,
              {listener.on_fault, take_section});
  return stays_within;
}

}  // namespace pgnlint::rewrite

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "chess/rules.hpp"
#include "findings/rule.hpp"
#include "text/edits.hpp"
#include "text/locator.hpp"

namespace pgnlint::findings {

enum class Safety : std::uint8_t {
  safe,
  harmless,  // Adds only what the export format asks for, so `fmt` does it unasked.
  unsafe,  // Writes the game as it was read, but could hide a slip. Also for a fault whose sign only `fmt` would erase.
  lossy,   // Unsafe too, and drops something that the file says. `fmt` never does that.
};

/// In one fix, and in one round of fixing. It bounds the memory that a huge game takes.
inline constexpr std::size_t most_edits = 100'000;

/// Another place in the section, and what it has to do with a fault.
struct Pointer {
  Span span{};
  std::string message{};
};

/// A setting under which the text would be read, or saved, as it is meant.
struct Rereading {
  enum class Setting : std::uint8_t { language, variant, format, encoding };

  Setting setting;
  std::string_view value;  // As its flag, or the file's extension, has it.
};

/// A finding while it still counts in bytes of its section.
struct Fault {
  const Rule* rule = nullptr;
  Span span{};
  std::string message{};
  std::vector<std::string> notes{};
  text::Edits edits{};  // In file order.
  Safety safety = Safety::safe;
  bool fix_changes_play = false;
  text::Edits repairs{};
  std::vector<Pointer> related{};
  std::optional<RelatedPlace> earlier{};  // One that a comparison has found, in any game.
  std::optional<Rereading> rereading{};

  // For a fault in play: the position before the move, and the squares that matter.
  const chess::Rules* rules = nullptr;
  std::optional<chess::Position> position{};
  chess::Bitboard marked{};
  bool is_about_move = false;

  Fault& note(std::string text) {
    notes.push_back(std::move(text));
    return *this;
  }
  Fault& point_at(Span where, std::string what) {
    related.push_back({where, std::move(what)});
    return *this;
  }
  Fault& fix(Span where, std::string text, Safety how = Safety::safe) {
    edits.push_back({where, std::move(text)});
    safety = how;
    return *this;
  }
  Fault& fix(std::string text, Safety how = Safety::safe) { return fix(span, std::move(text), how); }
  /// For a fix that is meant to change the moves or the result.
  Fault& fix_play(Span where, std::string text) {
    fix_changes_play = true;
    return fix(where, std::move(text), Safety::lossy);
  }
  /// For a fault without a fix, of which the export format would leave no sign.
  Fault& keep_from_formatting() {
    safety = Safety::unsafe;
    return *this;
  }
  Fault& in(const chess::Rules& played_by, const chess::Position& here) {
    rules = &played_by;
    position = here;
    return *this;
  }
  Fault& before_move(const chess::Rules& played_by, const chess::Position& before) {
    is_about_move = true;
    return in(played_by, before);
  }
};

/// `section` starts at `offset` of the locator's text. The locator moves to the fault.
Finding to_finding(const Fault& fault, std::string_view section, std::size_t offset, text::Locator& locator);

}  // namespace pgnlint::findings

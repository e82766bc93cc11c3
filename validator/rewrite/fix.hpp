#pragma once

#include <map>
#include <optional>
#include <string>

#include "lint/linter.hpp"

namespace pgnlint::lint {

/// What a rewrite must not change about a text's games.
class Play {
 public:
  void add(const Game& game);
  bool operator==(const Play&) const = default;

 private:
  struct Outline {
    std::optional<chess::Position> start;
    Variant variant;
    Result result;
    bool is_valid;
    std::size_t plies;
    bool operator==(const Outline&) const = default;
  };
  struct Turn {
    chess::Move move;
    std::uint16_t depth;
    std::uint32_t number;
    bool operator==(const Turn&) const = default;
  };
  std::vector<Outline> games_;
  std::vector<Turn> turns_;
};

/// Lints a whole text. `sink` gets each fault with the offset of its section.
Play play_of(std::string_view text, const Settings& settings, Linter& linter,
             const std::function<void(const Fault&, std::size_t)>& sink);

struct FixedText {
  std::string text;
  std::uint64_t fixes = 0;
};

/// Applies fixes to one section at a time.
class Fixer {
 public:
  /// Takes the fixes up to `boldest`.
  Fixer(Settings settings, Safety boldest);

  /// Feed it the faults of the section as it stands, and then call `finish`.
  void take(const Fault& fault, std::uint32_t section_offset = 0);

  /// Applies the fixes, and then those that the new text calls for. Each new text is replayed, and is kept only if
  /// it has the same play as `game`. Nothing if no fix could be applied.
  std::optional<FixedText> finish(const Game& game);

 private:
  std::string apply(std::string_view text);
  bool ends_before(const std::string& edited, std::string_view following);

  Settings settings_;
  Safety boldest_;
  Linter linter_;
  std::map<std::uint32_t, Replacement> edits_;  // By offset.
  std::uint64_t fixes_ = 0;
};

}  // namespace pgnlint::lint

#pragma once

#include "rewrite/new_text.hpp"
#include "rewrite/remarks.hpp"
#include "rewrite/repaired_line.hpp"

namespace pgnlint::rewrite {

struct RepairedGame {
  std::optional<std::string> text{};  // Of a valid game. Without it there are no moves either.
  std::vector<RepairedMove> moves{};  // In file order.
  Remarks remarks{};
};

/// Gives back the game that was played for each invalid one of a text.
class Repairer {
 public:
  explicit Repairer(lint::Settings settings, bool wants_other_readings = false);

  /// Call it for each section, in order. `other_text` is the other player's text of the same game.
  RepairedGame take(const lint::JudgedGame& game, std::optional<std::string_view> other_text);

 private:
  lint::Settings settings_;
  bool wants_other_readings_;
  lint::Linter linter_;
  Lead lead_;
};

}  // namespace pgnlint::rewrite

#pragma once

#include "rewrite/mended_line.hpp"
#include "rewrite/stand_in.hpp"

namespace pgnlint::rewrite {

/// Something to tell of a game, at an offset of its section as it was written.
struct Remark {
  std::uint32_t offset = 0;
  std::string text{};
};

struct Mending {
  std::optional<std::string> text{};  // Of a valid game. Without it there are no moves either.
  std::vector<MendedMove> moves{};    // In file order.
  std::vector<Remark> remarks{};
};

/// Gives back the game that was played for each invalid one of a text.
class Mender {
 public:
  explicit Mender(lint::Settings settings);

  /// Call it for each section, in order. `other_sheet` is the other player's text of the same game.
  Mending take(const lint::JudgedGame& game, std::optional<std::string_view> other_sheet);

 private:
  /// One pass over a text of the game. A broken line hides the faults of its variations, so there may be several.
  struct Round {
    bool is_valid = false;
    MendedLine mended{};
    std::optional<Remark> obstacle{};
  };

  Mending mend(const lint::JudgedGame& game, const repair::WrittenLine* other_sheet);
  Round run_round(const StandIn& text, const repair::WrittenLine* other_sheet, std::vector<Remark>& remarks);
  void mend_outermost_lines(const game::Game& game, const repair::WrittenLine* other_sheet, Round& round,
                            std::vector<Remark>& remarks);

  lint::Settings settings_;
  lint::Linter linter_;
  Lead lead_;
  repair::Effort effort_ = repair::Effort::for_repair();
};

}  // namespace pgnlint::rewrite

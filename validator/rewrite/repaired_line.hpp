#pragma once

#include "findings/fault.hpp"
#include "repair/search.hpp"

namespace pgnlint::rewrite {

/// Another reading of a change's place.
struct OtherReading {
  std::string words{};  // As the change's comment has them.
  text::Edits edits{};  // They write it alone into the game as it was written, which then may need another repair.
};

/// One change of a repair, in the game's own piece letters.
struct RepairedMove {
  std::uint32_t offset = 0;      // In the section. For a ply that is not written, that of the word after it.
  std::uint32_t ply_number = 0;  // In the repaired game, from 1.
  std::optional<std::string> written{};
  std::optional<std::string> played{};
  std::vector<std::string> alternatives{};  // The written move is one where the slip may lie elsewhere.
  bool is_in_doubt = false;
  std::string number{};          // Such as "12... ".
  std::uint32_t new_offset = 0;  // In the repaired game.
  std::vector<OtherReading> other_readings{};
};

struct RepairedLine {
  text::Edits edits{};  // In file order.
  std::vector<RepairedMove> moves{};
};

/// Writes the first of the repairs into the line's text. Each change gets a comment that says what stood there, and
/// what the other repairs have instead.
RepairedLine write_repair(const game::Game& game, const repair::WrittenLine& line,
                          std::span<const repair::Repair> repairs, bool wants_other_readings = false);

/// The same for a main line whose last words were not played.
std::optional<RepairedLine> without_last_moves(const game::Game& game, std::size_t count);

}  // namespace pgnlint::rewrite

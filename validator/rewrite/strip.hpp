#pragma once

#include <array>
#include <string>
#include <string_view>

#include <optional>
#include "base/basics.hpp"
#include "findings/fault.hpp"
#include "game/game.hpp"

namespace pgnlint::rewrite {

/// What `fmt --strip` can drop.
enum class Part : std::uint8_t { comments, variations, nags, commands };
inline constexpr std::array<std::string_view, 4> part_names{"comments", "variations", "nags", "commands"};
using Parts = Flags<Part>;

/// A comment's text without each `[%…]`.
std::string without_commands(std::string_view comment);

/// Goes through the edits that take these parts out of a game's own text. What may be the sign of a fault stays: a `??`
/// in the place of a move, and a seam.
class StripEdits {
 public:
  StripEdits(const game::Game& game, Parts parts) : game_(game), parts_(parts) {}

  std::optional<findings::Replacement> next();
  /// Whether the text at this offset goes. Ask in file order.
  bool removes(std::uint32_t offset);

 private:
  std::optional<findings::Replacement> edit_of_next_token();

  const game::Game& game_;
  Parts parts_;
  std::size_t token_ = 0;
  std::optional<findings::Replacement> last_;
};

bool has_comment_in_broken_tag(const reader::Section& section);
/// Whether an invalid game's faults leave no doubt where these parts start and end.
bool has_clear_parts(const reader::Section& section, Parts parts);

/// Appends the game's own text without these parts.
void write_stripped_copy(const game::Game& game, Parts parts, std::string& out);

}  // namespace pgnlint::rewrite

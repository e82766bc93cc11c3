#pragma once

#include <string>

#include "findings/fault.hpp"
#include "writer/strip_filter.hpp"

namespace pgnlint::rewrite {

/// Goes through the edits that take these parts out of a game's own text. What may be the sign of a fault stays: a `??`
/// in the place of a move, and a seam.
class StripEdits {
 public:
  StripEdits(const game::Game& game, writer::Stripped parts) : game_(game), parts_(parts) {}

  std::optional<text::TextEdit> next();
  /// Whether the text at this offset goes. Ask in file order.
  bool removes(std::uint32_t offset);

 private:
  std::optional<text::TextEdit> edit_of_next_token();

  const game::Game& game_;
  writer::Stripped parts_;
  std::size_t token_ = 0;
  std::optional<text::TextEdit> last_;
};

bool has_comment_in_broken_tag(const reader::Section& section);
/// Whether an invalid game's faults leave no doubt where these parts start and end.
bool has_clear_parts(const reader::Section& section, writer::Stripped parts);

/// Appends the game's own text without these parts.
void write_stripped_copy(const game::Game& game, writer::Stripped parts, std::string& out);

}  // namespace pgnlint::rewrite

#pragma once

#include <vector>

#include "base/characters.hpp"
#include "text/buffer.hpp"
#include "text/line_ends.hpp"

namespace pgnlint::jobs {

/// Knows how a text that is written in pieces has ended its last line.
class LineWatch {
 public:
  void pass(std::string_view piece) {
    if (piece.empty()) return;
    const std::size_t words = trim_end(piece).size();
    if (words > 0) line_ends_ = 0;
    line_ends_ += text::count_line_ends(piece.substr(words));
    is_at_start_ = is_line_end(piece.back());
  }
  bool is_at_start() const { return is_at_start_; }
  /// What it lacks of an empty line at its end.
  std::string_view gap() const { return line_ends_ == 0 ? "\n\n" : line_ends_ == 1 || !is_at_start_ ? "\n" : ""; }

 private:
  bool is_at_start_ = true;
  std::uint64_t line_ends_ = 2;  // Since the last word.
};

/// A batch's text, with some of its sections replaced.
class PatchedText {
 public:
  text::Buffer text{};

  void replace(std::string_view original, std::string_view replacement) {
    if (replacement != original) changes_.push_back({text.size(), replacement.size(), original});
    text += replacement;
  }
  void clear() {
    text.clear();
    changes_.clear();
  }

  /// Calls `keep(piece)` and `change(before, after)` in the order of the text. With `starts_lines`, each new section
  /// starts a line of its own.
  template <typename Keep, typename Change>
  void for_each_piece(LineWatch& line, bool starts_lines, Keep keep, Change change) const {
    std::size_t taken = 0;
    const auto keep_until = [&](std::size_t offset) {
      const std::string_view piece = text.view().substr(taken, offset - taken);
      line.pass(piece);
      keep(piece);
    };
    for (const Replaced& each : changes_) {
      keep_until(each.offset);
      const std::string_view after = text.view().substr(each.offset, each.length);
      if (starts_lines && !line.is_at_start() && !after.empty()) change(std::string_view(), std::string_view("\n"));
      line.pass(after);
      change(each.original, after);
      taken = each.offset + each.length;
    }
    keep_until(text.size());
  }

 private:
  /// Bytes of `text` that stand for other bytes of the input.
  struct Replaced {
    std::size_t offset;
    std::size_t length;
    std::string_view original;  // In the batch.
  };

  std::vector<Replaced> changes_;
};

}  // namespace pgnlint::jobs

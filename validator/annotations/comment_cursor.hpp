#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/characters.hpp"
#include "base/token.hpp"

namespace pgnlint::annotations {

/// Reads what programs write into a comment or a tag, from left to right.
class CommentCursor {
 public:
  explicit CommentCursor(std::string_view text) : rest_(trim(text)) {}

  /// At the value of a key such as `tl=`, in a list like TCEC's `d=43, tl=1429546`.
  static std::optional<CommentCursor> after_key(std::string_view comment, std::string_view key) {
    for (std::size_t at = comment.find(key); at != std::string_view::npos; at = comment.find(key, at + 1)) {
      if (at == 0 || !is_letter(comment[at - 1])) return CommentCursor(comment.substr(at + key.size()));
    }
    return std::nullopt;
  }

  bool take(std::string_view wanted) {
    const bool found = rest_.starts_with(wanted);
    if (found) rest_.remove_prefix(wanted.size());
    return found;
  }

  bool take_blanks() {
    const std::size_t before = rest_.size();
    rest_ = trim(rest_);
    return rest_.size() < before;
  }

  void skip_past(char last) {
    rest_.remove_prefix(std::min(rest_.find(last), rest_.size()));
    take({&last, 1});
  }

  /// No more than leave room to compute with.
  std::string_view take_digits() {
    std::size_t count = 0;
    while (count < std::min<std::size_t>(rest_.size(), 12) && is_digit(rest_[count])) ++count;
    const std::string_view digits = rest_.substr(0, count);
    rest_.remove_prefix(digits.size());
    return digits;
  }

  /// Returns their count.
  std::size_t take_all_digits() {
    const std::size_t before = rest_.size();
    while (!rest_.empty() && is_digit(rest_.front())) rest_.remove_prefix(1);
    return before - rest_.size();
  }
  std::optional<std::int64_t> take_number() {
    const std::string_view digits = take_digits();
    return digits.empty() ? std::nullopt : std::optional(static_cast<std::int64_t>(move_number_value(digits)));
  }

  std::string_view rest() const { return rest_; }
  bool is_at_end() const { return rest_.empty(); }
  bool is_at_word_end() const { return rest_.empty() || is_blank(rest_.front()) || rest_.front() == ','; }

 private:
  std::string_view rest_;
};

}  // namespace pgnlint::annotations

#pragma once

#include <string>
#include <string_view>

namespace pgnlint::rewrite {

/// Fills lines greedily with words, up to the export format's 79 characters. It stops a little past the size of
/// the largest game, for such a text could not be read again.
class LineFiller {
 public:
  static constexpr std::size_t width = 79;

  explicit LineFiller(std::string& out) : out_(out) {}

  void word(std::string_view text);
  /// These join the next word, or the last, without a space.
  void prefix(std::string_view text);
  void suffix(std::string_view text);
  /// Ends the line, unless it is empty.
  void end_line();
  void whole_line(std::string_view text);

 private:
  void place_word();

  std::string& out_;
  std::string word_;
  std::size_t column_ = 0;
  bool word_is_open_ = false;
};

}  // namespace pgnlint::rewrite

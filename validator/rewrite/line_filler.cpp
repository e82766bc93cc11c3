#include "rewrite/line_filler.hpp"

#include "reader/section.hpp"
#include "text/unicode.hpp"

namespace pgnlint::rewrite {

void LineFiller::place_word() {
  if (out_.size() > reader::max_game_bytes + reader::lookahead) word_.clear();
  if (word_.empty()) return;
  const std::size_t length = text::count_characters(word_);
  if (column_ > 0) {
    const bool fits = column_ + 1 + length <= width;
    out_ += fits ? ' ' : '\n';
    column_ = fits ? column_ + 1 : 0;
  }
  out_ += word_;
  column_ += length;
  word_.clear();
}

void LineFiller::word(std::string_view text) {
  if (!word_is_open_ || word_.size() + text.size() > width) place_word();
  word_ += text;
  word_is_open_ = false;
}

void LineFiller::prefix(std::string_view text) {
  word(text);
  word_is_open_ = true;
}

void LineFiller::suffix(std::string_view text) {
  word_is_open_ = true;
  word(text);
}

void LineFiller::end_line() {
  place_word();
  if (column_ > 0) out_ += '\n';
  column_ = 0;
}

void LineFiller::whole_line(std::string_view text) {
  end_line();
  out_.append(text) += '\n';
}

}  // namespace pgnlint::rewrite

#include "repair/written_line.hpp"

#include <utility>

#include "game/piece_letters.hpp"
#include "game/tokens.hpp"

namespace pgnlint::repair {
namespace {

constexpr std::int64_t widest_gap = 4;  // A number that is further off is a slip of its own.

/// Holds the count of words against the move numbers.
class Numbering {
 public:
  explicit Numbering(std::vector<Word>& words) : words_(words) {}

  void take(const reader::Section& section, const Token& number) {
    const std::int64_t ply = 2 * game::number_in(section, number) + (section.text_of(number).ends_with("..") ? 1 : 0);
    if (ply_) {
      const std::int64_t lacking = ply - *ply_ - static_cast<std::int64_t>(words_.size() - first_word_);
      if (std::abs(lacking) <= widest_gap) mark(static_cast<int>(lacking));
    }
    ply_ = ply;
    first_word_ = words_.size();
  }
  bool shows_gap_before_next_word() { return std::exchange(shows_gap_, false); }

 private:
  void mark(int lacking) {
    const auto stretch = std::span(words_).subspan(first_word_);
    const auto is_remark = [](const Word& word) { return word.kind == Word::Kind::prose; };
    const int with_remarks = lacking;
    if (lacking < 0)
      lacking = std::min(0, lacking + static_cast<int>(std::count_if(stretch.begin(), stretch.end(), is_remark)));
    // A number that the next one takes back was only mistyped.
    const bool comes_back = lacking != 0 && first_word_ > 0 && words_[first_word_ - 1].plies_lacking == -lacking;
    for (std::size_t i = comes_back ? earlier_word_ : first_word_; i < words_.size(); ++i) {
      words_[i].plies_lacking = comes_back ? 0 : is_remark(words_[i]) ? with_remarks : lacking;
      words_[i].follows_gap = words_[i].follows_gap && !(comes_back && i == first_word_);
    }
    shows_gap_ = lacking > 0 && !comes_back;
    earlier_word_ = first_word_;
  }

  std::vector<Word>& words_;
  std::optional<std::int64_t> ply_;
  std::size_t first_word_ = 0;    // After the last number.
  std::size_t earlier_word_ = 0;  // After the one before.
  bool shows_gap_ = false;
};

/// Plays the words that lie too far before the failed one, and forgets them.
void drop_distant_past(WrittenLine& line) {
  const std::size_t dropped = line.failed - std::min(line.failed, furthest_back);
  for (std::size_t i = 0; i < dropped; ++i) {
    if (const auto move = line.move_named(i, line.start)) {
      line.rules->play(line.start, *move);
      ++line.plies_before;
    }
  }
  line.words.erase(line.words.begin(), line.words.begin() + static_cast<std::ptrdiff_t>(dropped));
  line.failed -= dropped;
}

WrittenLine line_from(const game::Game& game, const game::LineStart& start, std::size_t failed_token) {
  const reader::Section& section = game.section;
  WrittenLine line{game.rules, section.language, start.position, start.plies};
  Numbering numbering(line.words);
  std::size_t depth = 0;
  for (std::size_t i = start.token; i < section.tokens.size() && !line.is_cut; ++i) {
    const Token& token = section.tokens[i];
    if (token.kind == TokenKind::variation_start) ++depth;
    if (token.kind == TokenKind::variation_end && depth-- == 0) break;
    const bool is_in_last_word = !line.words.empty() && token.span.offset < line.words.back().span.end();
    if (i == failed_token) line.failed = line.words.size() - (is_in_last_word ? 1 : 0);
    ++line.tokens_read;
    if (depth > 0 || is_in_last_word) continue;
    if (token.kind == TokenKind::move_number) numbering.take(section, token);
    line.is_cut = is_markup(section, token);
    for (Word& word : words_at(game, i)) {
      line.is_cut = line.is_cut || (i > failed_token && line.words.size() > line.failed + furthest_ahead);
      word.follows_gap = numbering.shows_gap_before_next_word();
      if (!line.is_cut) line.words.push_back(word);
    }
  }
  drop_distant_past(line);
  return line;
}

}  // namespace

std::optional<chess::Move> WrittenLine::move_named(std::size_t word, const chess::Position& position) const {
  if (words[word].kind != Word::Kind::move) return std::nullopt;
  return game::interpret(*rules, position, words[word].written, *language).move;
}

std::optional<WrittenLine> line_around(const game::MoveSite& failed, const game::LineStart& start) {
  const auto reading = failed.read();
  if (reading && !game::languages_behind(failed, reading->written).empty()) return std::nullopt;
  const bool has_others_number = failed.announced_mover().value_or(failed.position.turn) != failed.position.turn;
  if (failed.belongs_one_move_later() || (failed.after_replaced_move != nullptr && has_others_number))
    return std::nullopt;
  if (is_markup(failed.game.section, failed.game.section.tokens[failed.token.value()])) return std::nullopt;
  WrittenLine line = line_from(failed.game, start, *failed.token);
  if (line.failed == line.words.size() || line.words[line.failed].span.end() <= failed.span.offset) return std::nullopt;
  return line;
}

WrittenLine main_line_of(const game::Game& game) { return line_from(game, {0, 0, game.start.value()}, 0); }

}  // namespace pgnlint::repair

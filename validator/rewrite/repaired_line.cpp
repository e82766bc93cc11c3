#include "rewrite/repaired_line.hpp"

#include "game/tokens.hpp"
#include "repair/alternatives.hpp"
#include "text/phrase.hpp"

namespace pgnlint::rewrite {
namespace {

using repair::Change;
using repair::Repair;
using text::phrase;

// NOLINTBEGIN(misc-no-recursion): a repair that is alone has no other readings.
class LineWriter {
 public:
  LineWriter(const game::Game& game, const repair::WrittenLine& line, std::span<const Repair> repairs,
             bool wants_other_readings = false)
      : game_(game),
        tokens_(game.section.tokens),
        line_(line),
        best_(repairs.front()),
        alternatives_(line, repairs),
        wants_other_readings_(wants_other_readings) {}

  RepairedLine write() {
    auto change = best_.changes.begin();
    for (std::size_t word = 0; word < line_.words.size(); ++word) {
      const auto lost = change;
      while (change != best_.changes.end() && change->word == word && change->kind == Change::Kind::not_written)
        ++change;
      const Change* own = change != best_.changes.end() && change->word == word ? &*change : nullptr;
      const bool is_played =
          own != nullptr ? own->kind == Change::Kind::miswritten : line_.words[word].kind == repair::Word::Kind::move;
      is_shifted_ = is_shifted_ || lost != change || (own != nullptr && !is_played);
      write_before(word, {lost, change}, is_played);
      if (own != nullptr) write_word(*change++);
    }
    return std::move(repaired_);
  }

 private:
  bool is_whites(std::size_t ply) const { return game_.mover_of(line_.number_of(ply)) == Color::white; }
  std::string number_of(std::size_t ply) const {
    return phrase("{}{} ", game_.move_number_of(line_.number_of(ply)), is_whites(ply) ? "." : "...");
  }
  std::string_view text_of(std::size_t word) const { return game_.text_of(line_.words[word].span); }

  /// The first token of the numbers and dots before a word, as in `6. ... 7. Bd3`, or else the word's own.
  std::size_t number_before(std::size_t word) const {
    std::size_t number = line_.words[word].token;
    const std::uint32_t earliest = word > 0 ? line_.words[word - 1].span.end() : 0;
    for (std::size_t i = number; i-- > 0 && tokens_[i].span.offset >= earliest;) {
      const TokenKind kind = tokens_[i].kind;
      if (kind == TokenKind::move_number)
        number = i;
      else if (kind != TokenKind::ellipsis && kind != TokenKind::stray_punctuation)
        break;
    }
    return number;
  }

  /// Puts in the plies that are lost before a word. From the first such change on, the numbers follow the moves.
  void write_before(std::size_t word, std::span<const Change> lost, bool is_played) {
    const Span own = line_.words[word].span;
    const std::size_t first = number_before(word);
    const bool starts_token = own.offset == tokens_[line_.words[word].token].span.offset;
    const bool has_number = starts_token && first != line_.words[word].token;
    const Span slot = Span::between(has_number ? tokens_[first].span.offset : own.offset, own.offset);
    has_numbers_ = has_numbers_ || has_number;
    if (!is_shifted_) return;

    const bool may_append = word > 0 && starts_token && tokens_[first - 1].kind != TokenKind::line_comment &&
                            tokens_[first - 1].kind != TokenKind::escape_line;
    if (!lost.empty() && !is_whites(lost.front().ply) && may_append) {
      repaired_.edits.push_back({{tokens_[first - 1].span.end(), 0}, " " + lost_ply(lost.front())});
      lost = lost.subspan(1);
    }
    std::string text;
    for (const Change& change : lost)
      text += (has_numbers_ && is_whites(change.ply) ? number_of(change.ply) : "") + lost_ply(change) + ' ';
    const std::size_t ply = best_.plies_of_words[word];
    const bool marks_black = game_.text_of(slot).find("..") != std::string_view::npos;
    const bool is_right =
        has_number && game::number_in(game_.section, tokens_[first]) == game_.move_number_of(line_.number_of(ply)) &&
        marks_black != is_whites(ply);
    const bool wants_number = is_played && (is_whites(ply) || (marks_black && text.empty()));
    if (wants_number && is_right) {
      text += game_.text_of(slot);
    } else if (wants_number && has_numbers_) {
      text += number_of(ply);
    }
    if (text != game_.text_of(slot)) repaired_.edits.push_back({slot, text});
  }

  std::string lost_ply(const Change& change) { return line_.spelling(change.played) + ' ' + comment_on(change); }

  void write_word(const Change& change) {
    const repair::Word& word = line_.words[change.word];
    std::uint32_t end = word.span.end();
    for (const Token& token : tokens_.subspan(word.token + 1)) {
      if (end < tokens_[word.token].span.end()) break;
      if (token.span.end() <= end) continue;
      if (token.kind != TokenKind::nag && !(token.is_annotation() && token.span.offset == end)) break;
      end = token.span.end();
    }
    const Span whole = Span::between(word.span.offset, end);
    const std::string_view annotations = game_.text_of(Span::between(word.span.end(), end));
    if (change.kind == Change::Kind::not_played) {
      repaired_.edits.push_back({whole, comment_on(change, annotations)});
    } else {
      repaired_.edits.push_back(
          {whole, phrase("{}{} {}", line_.spelling(change.played), annotations, comment_on(change))});
    }
  }

  /// Also lists the change.
  std::string comment_on(const Change& change, std::string_view annotations = {}) {
    RepairedMove& move =
        repaired_.moves.emplace_back(RepairedMove{line_.words[change.word].span.offset, line_.number_of(change.ply)});
    move.number = number_of(change.ply);
    if (change.kind != Change::Kind::not_written) move.written = text_of(change.word);
    if (change.kind != Change::Kind::not_played) move.played = line_.spelling(change.played);
    std::string comment =
        phrase("{{written: {}{}{}", move.written.value_or("nothing"), annotations, move.played ? "" : "; not played");
    for (const repair::Alternative& other : alternatives_.to(change)) {
      const std::optional<std::string> reading = other.played ? line_.spelling(*other.played) : move.written;
      const std::string words = reading.value_or("nothing") + (other.instead ? condition(*other.instead) : "");
      comment += "; or " + words;
      if (wants_other_readings_) move.other_readings.push_back({words, edits_of(other, change)});
      if (reading) move.alternatives.push_back(*reading);
      move.is_in_doubt = true;
    }
    return comment + '}';
  }

  text::Edits edits_of(const repair::Alternative& other, Change change) const {
    if (other.played) change.played = *other.played;
    Repair alone = other.instead ? *other.repair : best_;
    alone.changes = {other.instead.value_or(change)};
    return LineWriter(game_, line_, {&alone, 1}).write().edits;
  }

  std::string condition(const Change& change) const {
    const bool is_dropped = change.kind == Change::Kind::not_played;
    return phrase(" {} {}{}", is_dropped ? "without" : "with", number_of(change.ply),
                  is_dropped ? std::string(text_of(change.word)) : line_.spelling(change.played));
  }

  const game::Game& game_;
  std::span<const Token> tokens_;
  const repair::WrittenLine& line_;
  const Repair& best_;
  repair::Alternatives alternatives_;
  bool wants_other_readings_;
  RepairedLine repaired_;
  bool has_numbers_ = false;
  bool is_shifted_ = false;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

RepairedLine write_repair(const game::Game& game, const repair::WrittenLine& line, std::span<const Repair> repairs,
                          bool wants_other_readings) {
  return LineWriter(game, line, repairs, wants_other_readings).write();
}

std::optional<RepairedLine> without_last_moves(const game::Game& game, std::size_t count) {
  const repair::WrittenLine line = repair::main_line_of(game);
  if (line.is_cut || line.words.size() < count) return std::nullopt;
  const std::size_t kept = line.words.size() - count;
  Repair repair;
  for (std::size_t word = 0; word < line.words.size(); ++word) {
    repair.plies_of_words.push_back(std::min(word, kept));
    if (word >= kept) repair.changes.push_back({Change::Kind::not_played, word, kept});
  }
  return write_repair(game, line, {&repair, 1});
}

}  // namespace pgnlint::rewrite

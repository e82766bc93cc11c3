#include "rewrite/mended_line.hpp"

#include "game/tokens.hpp"
#include "text/phrase.hpp"

namespace pgnlint::rewrite {
namespace {

using repair::Change;
using repair::Repair;
using text::phrase;

constexpr std::size_t most_alternatives = 3;

class LineWriter {
 public:
  LineWriter(const game::Game& game, const repair::WrittenLine& line, std::span<const Repair> repairs)
      : game_(game), tokens_(game.section.tokens), line_(line), best_(repairs.front()), others_(repairs.subspan(1)) {}

  MendedLine write() {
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
    return std::move(mended_);
  }

 private:
  std::uint32_t in_game(std::size_t ply) const { return line_.plies_before + static_cast<std::uint32_t>(ply) + 1; }
  bool is_whites(std::size_t ply) const { return game_.mover_of(in_game(ply)) == Color::white; }
  std::string number_of(std::size_t ply) const {
    return phrase("{}{} ", game_.move_number_of(in_game(ply)), is_whites(ply) ? "." : "...");
  }
  std::string spelling(const San& san) const { return to_string(san, *line_.language); }
  std::string_view text_of(std::size_t word) const { return game_.text_of(line_.words[word].span); }

  /// The token of a word's number, or else the word's own.
  std::size_t number_before(std::size_t word) const {
    const std::size_t own = line_.words[word].token;
    std::size_t first = own;
    while (first > 0 &&
           (tokens_[first - 1].kind == TokenKind::ellipsis || tokens_[first - 1].kind == TokenKind::stray_punctuation))
      --first;
    return first > 0 && tokens_[first - 1].kind == TokenKind::move_number ? first - 1 : own;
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
      mended_.edits.push_back({{tokens_[first - 1].span.end(), 0}, " " + lost_ply(lost.front())});
      lost = lost.subspan(1);
    }
    std::string text;
    for (const Change& change : lost)
      text += (has_numbers_ && is_whites(change.ply) ? number_of(change.ply) : "") + lost_ply(change) + ' ';
    const std::size_t ply = best_.plies_of_words[word];
    const bool marks_black = game_.text_of(slot).find("..") != std::string_view::npos;
    const bool is_right = has_number &&
                          game::number_in(game_.section, tokens_[first]) == game_.move_number_of(in_game(ply)) &&
                          marks_black != is_whites(ply);
    const bool wants_number = is_played && (is_whites(ply) || (marks_black && text.empty()));
    if (wants_number && is_right) {
      text += game_.text_of(slot);
    } else if (wants_number && has_numbers_) {
      text += number_of(ply);
    }
    if (text != game_.text_of(slot)) mended_.edits.push_back({slot, text});
  }

  std::string lost_ply(const Change& change) { return spelling(change.played) + ' ' + comment_on(change); }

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
      mended_.edits.push_back({whole, comment_on(change, annotations)});
    } else {
      mended_.edits.push_back({whole, phrase("{}{} {}", spelling(change.played), annotations, comment_on(change))});
    }
  }

  /// Also lists the change.
  std::string comment_on(const Change& change, std::string_view annotations = {}) {
    MendedMove& move =
        mended_.moves.emplace_back(MendedMove{line_.words[change.word].span.offset, in_game(change.ply)});
    if (change.kind != Change::Kind::not_written) move.written = text_of(change.word);
    if (change.kind != Change::Kind::not_played) move.played = spelling(change.played);
    std::string comment =
        phrase("{{written: {}{}{}", move.written.value_or("nothing"), annotations, move.played ? "" : "; not played");
    for (const Repair& other : others_) {
      const auto [reading, condition] = reading_of(other, change);
      const bool is_new = !reading.empty() && std::find(move.alternatives.begin(), move.alternatives.end(), reading) ==
                                                  move.alternatives.end();
      if (!is_new || move.alternatives.size() == most_alternatives) continue;
      comment += phrase("; or {}{}", reading, condition);
      move.alternatives.push_back(reading);
    }
    return comment + '}';
  }

  /// What another repair has in the place of a change, if that is another move. Where it keeps the word as it is
  /// written, also what it changes instead.
  std::pair<std::string, std::string> reading_of(const Repair& other, const Change& change) const {
    const auto is_at_word = [&](const Change& each) {
      return each.word == change.word && each.kind != Change::Kind::not_written;
    };
    const auto there = std::find_if(other.changes.begin(), other.changes.end(), is_at_word);
    const bool has_word = change.kind != Change::Kind::not_written;
    if (has_word && there == other.changes.end() && line_.words[change.word].kind == repair::Word::Kind::move)
      return {std::string(text_of(change.word)), first_own_change(other)};
    const bool is_dropped = has_word && (there == other.changes.end() || there->kind == Change::Kind::not_played);
    const std::size_t ply = has_word && !is_dropped ? there->ply : change.ply;
    if (is_dropped || ply >= other.moves.size()) return {};
    const repair::SpelledMove& theirs = other.moves[ply];
    const bool is_same = change.kind != Change::Kind::not_played &&
                         (theirs.move == best_.moves[change.ply].move || theirs.san == change.played);
    return {is_same ? "" : spelling(theirs.san), ""};
  }

  std::string first_own_change(const Repair& other) const {
    for (const Change& change : other.changes) {
      if (std::any_of(best_.changes.begin(), best_.changes.end(),
                      [&](const Change& each) { return each.is_like(change); }))
        continue;
      if (change.kind == Change::Kind::not_played)
        return phrase(" without {}{}", number_of(change.ply), text_of(change.word));
      return phrase(" with {}{}", number_of(change.ply), spelling(change.played));
    }
    return "";
  }

  const game::Game& game_;
  std::span<const Token> tokens_;
  const repair::WrittenLine& line_;
  const Repair& best_;
  std::span<const Repair> others_;
  MendedLine mended_;
  bool has_numbers_ = false;
  bool is_shifted_ = false;
};

}  // namespace

MendedLine write_repair(const game::Game& game, const repair::WrittenLine& line, std::span<const Repair> repairs) {
  return LineWriter(game, line, repairs).write();
}

}  // namespace pgnlint::rewrite

#include "repair/written_line.hpp"

#include <utility>

#include "base/characters.hpp"
#include "game/piece_letters.hpp"
#include "game/tokens.hpp"
#include "reader/read_move.hpp"

namespace pgnlint::repair {
namespace {

constexpr std::int64_t widest_gap = 4;      // A number that is further off is a slip of its own.
constexpr std::uint32_t longest_run = 200;  // Of unreadable moves, in bytes.

/// Whether a word is a piece of a comment, a tag or a web page. What follows it may be no moves at all.
bool is_markup(const reader::Section& section, const Token& token) {
  return token.kind == TokenKind::unreadable &&
         section.text_of(token).find_first_of("{}[]<>&*\\%\"") != std::string_view::npos;
}

/// `N f3`
std::optional<Word> spaced_move_at(const reader::Section& section, std::size_t index) {
  const auto tokens = section.tokens.subspan(index);
  const std::string letter(section.text_of(tokens[0]));
  if (tokens.size() < 2 || !section.language->role_of(letter)) return std::nullopt;
  const auto move =
      reader::read_move(letter + std::string(section.text_of(tokens[1]).substr(0, 16)), *section.language);
  if (!move) return std::nullopt;
  return Word{
      Word::Kind::fragment, index, Span::between(tokens[0].span.offset, tokens[1].span.end()), {}, clue_in(*move)};
}

/// `e4e5`, where the replay has found it to be two moves.
std::vector<Word> joined_moves_at(const game::Game& game, std::size_t index) {
  const auto fact = std::partition_point(game.facts.begin(), game.facts.end(),
                                         [&](const game::Fact& each) { return each.token < index; });
  if (fact == game.facts.end() || fact->token != index || fact->kind != game::Fact::Kind::joined_moves) return {};
  const Span whole = game.section.tokens[index].span;
  for (std::uint32_t length = whole.length - 1; length > 0; --length) {
    std::vector<Word> words;
    for (const Span part : {Span{whole.offset, length}, Span::between(whole.offset + length, whole.end())}) {
      if (const auto move = reader::read_move(game.text_of(part), *game.section.language);
          move && move->names_target_rank)
        words.push_back({Word::Kind::move, index, part, *move, clue_in(*move)});
    }
    if (words.size() == 2) return words;
  }
  return {};
}

/// One token holds all that stand side by side. A remark of several words stays one.
std::vector<Word> unreadable_words_at(const reader::Section& section, std::size_t index) {
  const Span whole = section.tokens[index].span;
  std::vector<Word> words;
  for (std::string_view rest = whole.length <= longest_run ? section.text_of(section.tokens[index]) : "";
       !rest.empty();) {
    const std::string_view text(rest.begin(), std::find_if(rest.begin(), rest.end(), is_blank));
    words.push_back({is_prose(text) ? Word::Kind::prose : Word::Kind::fragment,
                     index,
                     Span::of(text, section.text),
                     {},
                     clue_in_fragment(text, *section.language)});
    rest = trim(rest.substr(text.size()));
  }
  const bool is_remark =
      std::all_of(words.begin(), words.end(), [](const Word& word) { return word.kind == Word::Kind::prose; });
  return is_remark ? std::vector<Word>{{Word::Kind::prose, index, whole}} : words;
}

std::vector<Word> words_at(const game::Game& game, std::size_t index) {
  const reader::Section& section = game.section;
  const Token& token = section.tokens[index];
  if (token.is_move()) {
    if (std::vector<Word> joined = joined_moves_at(game, index); !joined.empty()) return joined;
    const WrittenMove written = game::written_move(section, token);
    return {{Word::Kind::move, index, token.span, written, clue_in(written)}};
  }
  if (game::is_lone_question(section, index)) return {{Word::Kind::question_marks, index, token.span}};
  if (token.kind != TokenKind::unreadable) return {};
  if (const auto spaced = spaced_move_at(section, index)) return {*spaced};
  return unreadable_words_at(section, index);
}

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
    // A number that the next one takes back was only mistyped.
    const bool comes_back = lacking != 0 && first_word_ > 0 && words_[first_word_ - 1].plies_lacking == -lacking;
    for (std::size_t i = comes_back ? earlier_word_ : first_word_; i < words_.size(); ++i) {
      words_[i].plies_lacking = comes_back ? 0 : lacking;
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
    if (depth > 0 || (!line.words.empty() && token.span.offset < line.words.back().span.end())) continue;
    if (token.kind == TokenKind::move_number) numbering.take(section, token);
    if (i == failed_token) line.failed = line.words.size();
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
  if (failed.belongs_one_move_later()) return std::nullopt;
  WrittenLine line = line_from(failed.game, start, failed.token.value());
  if (line.failed == line.words.size() || line.words[line.failed].token != failed.token) return std::nullopt;
  return line;
}

WrittenLine main_line_of(const game::Game& game) { return line_from(game, {0, 0, game.start.value()}, 0); }

}  // namespace pgnlint::repair

#include "game/skim.hpp"

#include <bit>
#include <cstring>

#include "chess/legal_moves.hpp"
#include "chess/sound_move.hpp"
#include "game/tokens.hpp"
#include "text/processor.hpp"

namespace pgnlint::game {
namespace {

/// A number and its period as four bytes, so that one comparison checks it.
struct NumberText {
  std::uint32_t bytes;
  std::uint32_t mask;
};

constexpr auto number_texts = [] {
  std::array<NumberText, 1000> texts{};
  for (unsigned number = 0; number < texts.size(); ++number) {
    std::array<char, 4> bytes{};
    std::array<char, 4> mask{};
    const unsigned digits = number < 10 ? 1 : number < 100 ? 2 : 3;
    for (unsigned place = digits + 1, rest = number * 10; place-- > 0; rest /= 10) {
      bytes[place] = place == digits ? '.' : static_cast<char>('0' + rest % 10);
      mask[place] = '\xFF';
    }
    texts[number] = {std::bit_cast<std::uint32_t>(bytes), std::bit_cast<std::uint32_t>(mask)};
  }
  return texts;
}();

/// Reads four bytes.
bool is_plainly_number(const char* text, std::uint32_t number) {
  std::uint32_t bytes = 0;
  std::memcpy(&bytes, text, sizeof bytes);
  return number < number_texts.size() && (bytes & number_texts[number].mask) == number_texts[number].bytes;
}

/// It stops at the section's end mark at the latest, so it never tests for the end of the tokens.
template <bool KeepBefore>
class Skimmer {
 public:
  Skimmer(Game& game, const SkimmedLine& line, std::size_t first)
      : game_(game),
        line_(line),
        position_(line.position),
        text_(game.section.text.data()),
        tokens_(game.section.tokens.data()),
        token_(tokens_ + first) {}

  [[gnu::always_inline]] std::size_t run() {
    game_.plies.enter_line(line_.depth, line_.plies);
    const std::uint32_t earlier_plies = game_.plies.size();
    chess::SoundLine sound(position_);
    if (position_.turn == Color::white || take_ply(sound, Color::black)) {
      while (take_ply(sound, Color::white) && take_ply(sound, Color::black)) {
      }
    }
    if (game_.plies.size() > earlier_plies) end_line(sound);
    return index();
  }

 private:
  std::size_t index() const { return static_cast<std::size_t>(token_ - tokens_); }

  [[gnu::always_inline]] void end_line(const chess::SoundLine& sound) {
    const Ply last = game_.plies.back();
    line_.plies = last.number;
    sound.settle(game_.mover_of(last.number), last.move.from, tokens_[last.token].san);
    game_.note_clock(sound.clock_bound(), line_.depth);
    // The move that follows any other check shows that it was no mate.
    if (position_.in_check && !chess::can_answer_check(position_)) [[unlikely]] {
      game_.facts.push_back({Fact::Kind::misspelled_move, last.token & token_index_mask, last.number - 1});
      game_.is_spelled_right = false;
    }
  }

  /// Passes over a plain comment and a right number. Returns whether a move follows.
  [[gnu::always_inline]] bool reach_move(Color us) {
    if (us == Color::black && token_->kind == TokenKind::move) return true;
    if (token_->kind == TokenKind::comment && !may_address_pgnlint(text_ + token_->span.offset)) ++token_;
    if (token_->kind == TokenKind::move_number) [[likely]] {
      if (!is_plainly_number(text_ + token_->span.offset, position_.fullmove_number)) [[unlikely]]
        return false;
      ++token_;
    }
    return token_->kind == TokenKind::move;
  }

  [[gnu::always_inline]] bool take_ply(chess::SoundLine& sound, Color us) {
    if (!reach_move(us)) [[unlikely]]
      return false;
    const San& san = token_->san;
    if constexpr (KeepBefore) *line_.before = position_;
    const chess::Bitboard origin = sound.play(position_, san, us);
    if (origin.any()) [[likely]] {
      record(sound, us, {chess::MoveKind::ordinary, san.role, origin.first(), san.to});
    } else if (san.is_castling() && sound.castle(san, us)) {
      record(sound, us,
             chess::standard_castling(us, san.form == MoveForm::kingside_castling ? Wing::kingside : Wing::queenside));
    } else {
      return false;
    }
    ++token_;
    return true;
  }

  [[gnu::always_inline]] void record(const chess::SoundLine& sound, Color us, chess::Move move) {
    game_.plies.add(move, index());
    if constexpr (KeepBefore) sound.settle(us, move.from, token_->san);
  }

  Game& game_;
  const SkimmedLine& line_;
  chess::Position& position_;
  const char* text_;
  const Token* tokens_;
  const Token* token_;
};

[[gnu::always_inline]] inline std::size_t skim(Game& game, const SkimmedLine& line, std::size_t first) {
  return line.before != nullptr ? Skimmer<true>(game, line, first).run() : Skimmer<false>(game, line, first).run();
}

#ifdef __x86_64__
[[gnu::target("avx2,bmi,bmi2")]] std::size_t skim_with_wide_instructions(Game& game, const SkimmedLine& line,
                                                                         std::size_t first) {
  return skim(game, line, first);
}
#endif

}  // namespace

bool can_skim(const Game& game) {
  const reader::Section& section = game.section;
  if (game.rules != &chess::standard_rules() || section.has_doubtful_comment || section.has_unopened_variation)
    return false;
  if (section.following.size() >= sizeof(NumberText::bytes)) [[likely]]
    return true;
  // The four bytes that are read at a number must be there.
  return std::none_of(section.tokens.begin(), section.tokens.end(), [&](const Token& token) {
    return token.kind == TokenKind::move_number && token.span.offset + sizeof(NumberText::bytes) > section.text.size();
  });
}

std::size_t skim_sound_tokens(Game& game, const SkimmedLine& line, std::size_t first,
                              [[maybe_unused]] bool plain_instructions) {
#ifdef __x86_64__
  if (!plain_instructions && text::processor.has_avx2_and_bmi2) return skim_with_wide_instructions(game, line, first);
#endif
  return skim(game, line, first);
}

}  // namespace pgnlint::game

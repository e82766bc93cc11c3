#include "game/skim.hpp"

#include <bit>
#include <cstring>

#include "chess/sound_move.hpp"
#include "game/tokens.hpp"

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

template <bool KeepBefore>
class Skimmer {
 public:
  Skimmer(Game& game, const SkimmedLine& line, std::size_t first)
      : game_(game),
        line_(line),
        position_(line.position),
        tokens_(game.section.tokens.data()),
        token_(tokens_ + first),
        // Each ply takes up to three tokens, and looks four bytes into the first.
        end_(tokens_ + game.section.tokens.size() - std::min<std::size_t>(game.section.tokens.size(), 2)) {}

  [[gnu::always_inline]] std::size_t run() {
    game_.plies.enter_line(line_.depth, line_.plies);
    const std::uint32_t earlier_plies = game_.plies.size();
    if (position_.turn == Color::white || take_ply(Color::black)) {
      while (take_ply(Color::white) && take_ply(Color::black)) {
      }
    }
    line_.plies += game_.plies.size() - earlier_plies;
    return static_cast<std::size_t>(token_ - tokens_);
  }

 private:
  [[gnu::always_inline]] bool take_ply(Color us) {
    if (token_ >= end_) return false;
    if (token_->kind == TokenKind::move_number) {
      if (!is_plainly_number(game_.section.text.data() + token_->span.offset, position_.fullmove_number)) return false;
      ++token_;
    }
    if (token_->kind != TokenKind::move) return false;
    const San& san = token_->san;
    if constexpr (KeepBefore) *line_.before = position_;
    if (const chess::Bitboard origin = chess::play_if_sound(position_, san, us); origin.any()) [[likely]] {
      record({chess::MoveKind::ordinary, san.role, origin.first(), san.to});
    } else if (const auto castling = chess::castle_if_sound(position_, san)) {
      record(*castling);
    } else {
      return false;
    }
    ++token_;
    if (token_->kind == TokenKind::comment && !may_address_pgnlint(game_.section.text_of(*token_))) ++token_;
    return true;
  }

  [[gnu::always_inline]] void record(chess::Move move) {
    game_.plies.add(move, static_cast<std::size_t>(token_ - tokens_));
    if (position_.halfmove_clock >= plies_for_fivefold) [[unlikely]]
      game_.note_reversible_run(position_, line_.depth);
  }

  Game& game_;
  const SkimmedLine& line_;
  chess::Position& position_;
  const Token* tokens_;
  const Token* token_;
  const Token* end_;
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

std::size_t skim_sound_tokens(Game& game, const SkimmedLine& line, std::size_t first,
                              [[maybe_unused]] bool plain_instructions) {
#ifdef __x86_64__
  if (!plain_instructions && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
    return skim_with_wide_instructions(game, line, first);
#endif
  return skim(game, line, first);
}

}  // namespace pgnlint::game

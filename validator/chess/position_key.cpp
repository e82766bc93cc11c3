#include "chess/position_key.hpp"

#include "chess/legal_moves.hpp"

namespace pgnlint::chess {
namespace {

// One-to-one, and every bit of the input reaches every bit of the output.
constexpr std::uint64_t scramble(std::uint64_t value, std::uint64_t odd_factor) {
  value = (value ^ value >> 32U) * odd_factor;
  value = (value ^ value >> 29U) * odd_factor;
  return value ^ value >> 32U;
}

}  // namespace

PositionKey key_of(const Rules& rules, const Position& position) {
  PositionKey key{1, 2};
  const auto add = [&key](std::uint64_t value) {
    key.low = scramble(key.low ^ value, 0x9E3779B97F4A7C15);
    key.high = scramble(key.high + value, 0xD1B54A32D192ED03);
  };
  for (const Role role : roles) add(position.board.pieces(role).bits());
  add(position.board.pieces(Color::white).bits());
  add((position.castling_rooks | (has_legal_en_passant(rules, position) ? position.en_passant : Bitboard())).bits());
  add(index_of(position.turn) + position.checks_given[0] * 2U + position.checks_given[1] * 16U +
      index_of(rules.traits().variant) * 256U);
  if (rules.traits().has_drops) {
    add(position.promoted.bits());
    for (const auto& pocket : position.pockets) {
      std::uint64_t counts = 0;
      for (const std::uint8_t count : pocket) counts = counts << 8U | count;
      add(counts);
    }
  }
  return key;
}

}  // namespace pgnlint::chess

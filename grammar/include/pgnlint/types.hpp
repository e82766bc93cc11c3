#pragma once

#include <cstdint>
#include <string>

namespace pgnlint {

enum class Color : std::uint8_t { white, black };
enum class Role : std::uint8_t { pawn, knight, bishop, rook, queen, king };
enum class File : std::uint8_t { a, b, c, d, e, f, g, h };
enum class Rank : std::uint8_t { first, second, third, fourth, fifth, sixth, seventh, eighth };
enum class Wing : std::uint8_t { kingside, queenside };

class Square {
 public:
  constexpr Square() = default;
  constexpr Square(File file, Rank rank)
      : index_(static_cast<Index>(static_cast<unsigned>(rank) * 8 + static_cast<unsigned>(file))) {}

  /// a1 is 0, b1 is 1, h8 is 63.
  static constexpr Square from_index(unsigned index) { return Square(static_cast<Index>(index)); }
  constexpr unsigned index() const { return static_cast<unsigned>(index_); }

  constexpr File file() const { return static_cast<File>(index() % 8); }
  constexpr Rank rank() const { return static_cast<Rank>(index() / 8); }
  /// Such as "e4".
  std::string name() const { return {static_cast<char>('a' + index() % 8), static_cast<char>('1' + index() / 8)}; }

  constexpr bool operator==(const Square&) const = default;

 private:
  enum class Index : std::uint8_t {};  // Not a plain byte, which the compiler must assume to alias everything.
  constexpr explicit Square(Index index) : index_(index) {}
  Index index_{};
};

struct Piece {
  Color color = Color::white;
  Role role = Role::pawn;

  /// As in a FEN: a capital for White, a small letter for Black.
  constexpr char letter() const { return (color == Color::white ? "PNBRQK" : "pnbrqk")[static_cast<unsigned>(role)]; }

  constexpr bool operator==(const Piece&) const = default;
};

}  // namespace pgnlint

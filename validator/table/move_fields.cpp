#include "table/move_fields.hpp"

#include <array>

namespace pgnlint::table {
namespace {

Value value_of(const std::optional<Piece>& piece) { return piece ? Value(std::string(1, piece->letter())) : Value(); }
Value value_of(const std::optional<Square>& square) { return square ? Value(square->name()) : Value(); }
Value value_of(const std::optional<Wing>& wing) {
  return wing ? Value(std::string_view(wing == Wing::kingside ? "kingside" : "queenside")) : Value();
}
Value value_of(const std::string& text) { return text.empty() ? Value() : Value(std::string_view(text)); }
Value value_of(bool truth) { return truth_value(truth); }

template <auto Member>
constexpr MoveField field(std::string_view name) {
  return {name, [](const MoveAnalysis& move) { return value_of(move.*Member); }};
}

constexpr std::array fields{
    field<&MoveAnalysis::san>("san"),
    field<&MoveAnalysis::uci>("uci"),
    field<&MoveAnalysis::piece>("piece"),
    field<&MoveAnalysis::from>("from"),
    field<&MoveAnalysis::to>("to"),
    field<&MoveAnalysis::landing_piece>("landing_piece"),
    field<&MoveAnalysis::captured>("captured"),
    field<&MoveAnalysis::pawn_moved>("pawn_moved"),
    field<&MoveAnalysis::en_passant>("en_passant"),
    field<&MoveAnalysis::castling>("castling"),
    field<&MoveAnalysis::ep_square>("ep_square"),
    field<&MoveAnalysis::castling_lost>("castling_lost"),
    field<&MoveAnalysis::check>("check"),
    field<&MoveAnalysis::checkmate>("checkmate"),
};

}  // namespace

std::span<const MoveField> move_fields() { return fields; }

}  // namespace pgnlint::table

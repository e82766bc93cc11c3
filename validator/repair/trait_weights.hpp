#pragma once

#include <array>

#include "repair/cost.hpp"

namespace pgnlint::repair {

/// What may be said of a move. situation.hpp tells when.
enum class Trait : std::uint8_t {
  moves,
  in_opening,
  in_ending,
  castles,
  queens,
  underpromotes,
  takes_pawn,
  takes_knight,
  takes_bishop,
  takes_rook,
  takes_queen,
  takes_en_passant,
  wins_pawn,
  wins_piece,
  wins_more,
  loses_pawn,
  loses_piece,
  loses_more,
  lands_under_attack,
  leaves_attack,
  flees,
  blocks_check,
  checks,
  checks_at_a_loss,
  attacks_greater,
  attacks_loose,
  attacks_again,
  attacks_near_king,
  guards,
  advances,
  advances_in_ending,
  centralizes,
  centralizes_in_ending,
  nears_king,
  nears_king_in_ending,
  central_in_opening,
  central_rank,
  travels,
  develops,
  stays_home,
  goes_to_rim,
  takes_open_file,
  leans_on_pawn,
  leaves_own_king,
  gives_up_castling,
  pushes_passed_pawn,
  recaptures,
  takes_last_mover,
  far_from_their_move,
  meets_last_mover,
  moves_again,
  goes_back,
  uses_vacated_square,
};

/// How much likelier each makes a move of a pawn, knight, bishop, rook, queen and king. `fit_traits` writes the
/// numbers.
// clang-format off
inline constexpr std::array<std::array<Cost, 6>, 53> trait_weights{{
    {   2,   -9,   17,  -57,  -20,   34},  // moves
    { -43,  -83,   93,  -50,  -49,  123},  // in_opening
    {  49,   -7,  -24,  -23,  -15,  -13},  // in_ending
    {   0,    0,    0,    0,    0,  147},  // castles
    { -54,    0,    0,    0,    0,    0},  // queens
    {-341,    0,    0,    0,    0,    0},  // underpromotes
    {  57,   38,   87,  120,   78,  114},  // takes_pawn
    { 115,   80,  119,  152,  128,  130},  // takes_knight
    {  71,  117,  160,  162,   98,  111},  // takes_bishop
    {  98,  141,  164,  113,  146,  135},  // takes_rook
    { 125,  177,  134,  178,   88,  113},  // takes_queen
    { 136,    0,    0,    0,    0,    0},  // takes_en_passant
    {  92,  150,  132,  163,  134,  114},  // wins_pawn
    { 136,  152,  222,  234,  238,  179},  // wins_piece
    { 154,  215,  231,  222,  200,  179},  // wins_more
    {-161, -122, -104,  -12,  -21,    0},  // loses_pawn
    {   0, -291, -308, -177, -167,    0},  // loses_piece
    {   0,    0,    0, -307, -372,    0},  // loses_more
    {  25,  -32,  -11,   21,    2,    0},  // lands_under_attack
    {   7,    6,   54,   35,  131,   35},  // leaves_attack
    {  70,  199,  172,  176,  125,    0},  // flees
    {  -1,  -47,   35,  -19,    0,   29},  // blocks_check
    {  58,  110,   72,  170,  177,    0},  // checks
    {  46,  108,  118,   77,   27,    0},  // checks_at_a_loss
    {  86,   57,   70,  110,    0,    0},  // attacks_greater
    {  11,   51,   42,   92,   65,   97},  // attacks_loose
    {   2,   29,   14,   24,    9,   26},  // attacks_again
    {  16,  -30,   -8,   24,   12,    8},  // attacks_near_king
    { 137,   99,   83,  134,   73,  115},  // guards
    {  19,    6,  -19,   13,   -5,  -11},  // advances
    { -18,   -2,   -4,    9,   -3,   33},  // advances_in_ending
    {  24,   14,  -11,   25,    4,  -42},  // centralizes
    {  39,   15,    7,    0,    9,   11},  // centralizes_in_ending
    {  10,   12,   17,   -3,   16,   -9},  // nears_king
    { -26,   24,   24,   -4,   25,   34},  // nears_king_in_ending
    {  71,   28,  -36,   41,   11,  -98},  // central_in_opening
    { -17,   16,   -6,   -6,   -8,    3},  // central_rank
    {  13,   -9,  -14,    1,    3,  -52},  // travels
    {   0,  124,  131,  -53,   37,   23},  // develops
    {   0,  -51, -108,  -18,  -70,  -50},  // stays_home
    {  -4,  -95,  -47,    8,   -1,  -62},  // goes_to_rim
    {  72,   12,   -5,   83,    6,  -14},  // takes_open_file
    {  12,   53,   16,   19,    3,    3},  // leans_on_pawn
    { -24,   -8,   34,   31,  -20,    0},  // leaves_own_king
    {   0,    0,    0, -105,    0,  -70},  // gives_up_castling
    { 111,    0,    0,    0,    0,    0},  // pushes_passed_pawn
    { 189,  208,  131,  169,  136,  171},  // recaptures
    {  45,   39,   19,  -37,  -67,  -26},  // takes_last_mover
    { -20,   -7,  -13,   -8,  -14,  -15},  // far_from_their_move
    {  32,   52,   59,   53,   76,   27},  // meets_last_mover
    {  55,   36,   -1,   -2,   -2,   44},  // moves_again
    {   0,  -86,  -36,  -10,   22,  -20},  // goes_back
    {  37,   29,   51,   34,    6,   40},  // uses_vacated_square
}};
// clang-format on
static_assert(trait_weights.size() == static_cast<std::size_t>(Trait::uses_vacated_square) + 1);

}  // namespace pgnlint::repair

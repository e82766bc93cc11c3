#pragma once

#include <array>
#include <string_view>

#include "repair/cost.hpp"

// What each slip costs. These are estimates, made with the scoresheets that docs/performance.md names in view.
namespace pgnlint::repair::slip {

inline constexpr std::size_t plies_for_each = 4;  // On the sheets that these weights suit.

/// Pairs of characters, either of which is written or read for the other.
struct LookAlikes {
  std::string_view pairs;
  Cost cost;
};

inline constexpr std::array look_alikes{
    LookAlikes{"ce ad RK", 440},
    LookAlikes{"bh ag ac bd bf eg fg BR", 490},
    LookAlikes{"17 27 37 38 35 56 68 49", 560},
};
inline constexpr Cost next_line = 530;
inline constexpr Cost mirrored_rank = 520;
inline constexpr Cost mirrored_file = 580;
inline constexpr Cost other_line = 730;
inline constexpr Cost wrong_letter = 600;
inline constexpr Cost small_bishop = 250;  // `bxc3` and `Bxc3`.
inline constexpr Cost letter_lost_or_added = 700;
inline constexpr Cost other_wing = 450;
inline constexpr Cost castling_as_king_move = 500;
inline constexpr Cost other_promotion = 550;
inline constexpr Cost promotion_left_out = 200;

inline constexpr Cost origin_left_out = 160;
inline constexpr Cost other_piece = 300;  // The other rook or knight.
inline constexpr Cost needless_origin = 450;
inline constexpr Cost false_origin = 700;
inline constexpr Cost other_pawn = 480;

inline constexpr Cost false_capture = 550;
inline constexpr Cost capture_unmarked = 500;
inline constexpr Cost false_check = 550;
inline constexpr Cost check_unmarked = 250;
inline constexpr Cost false_mate = 1200;
inline constexpr Cost mark_left_out_by_habit = 30;
inline constexpr Cost other_victim = 450;

inline constexpr Cost out_of_order = 720;  // For each move that stands one or two places off.
inline constexpr Cost rest_of_swap = 100;  // Instead, for the second of two that have changed places.
inline constexpr Cost any_other_move = 1150;
inline constexpr Cost each_part_unread = 200;  // Less, for a word that says little.
inline constexpr Cost remark_for_move = 300;
inline constexpr Cost pass = 200;  // A null move, as written.

// A word without a move saves the cost of choosing one, which these include.
inline constexpr Cost written_twice = 650;
inline constexpr Cost rest_of_row_written_twice = 200;
inline constexpr Cost never_played = 1400;
inline constexpr Cost surplus_by_numbers = 550;
inline constexpr Cost surplus_written_twice = 400;
inline constexpr Cost stray_marks = 300;
inline constexpr Cost left_out = 700;
inline constexpr Cost pair_across_rows =
    200;  // More, for Black's move and then White's: it is whole rows that are skipped.

}  // namespace pgnlint::repair::slip

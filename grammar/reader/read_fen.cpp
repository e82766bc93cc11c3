#include "reader/read_fen.hpp"

#include <algorithm>

#include "base/token.hpp"
#include "recovery/fen.hpp"

namespace pgnlint::reader {
namespace {

using namespace recovery;
using Kind = FenError::Kind;

Piece piece_named(char letter) {
  return {is_capital(letter) ? Color::white : Color::black, roles[std::string_view("pnbrqk").find(to_small(letter))]};
}

/// What parts the fields.
enum class Spacing : std::uint8_t { blanks, encoded, plus_signs };

Spacing spacing_of(std::string_view fen) {
  if (starts_with<until<field_gap, any_character>>(trim(fen))) return Spacing::blanks;
  return starts_with<until<encoded_space>>(fen) ? Spacing::encoded : Spacing::plus_signs;
}

// Field by field, so that an error can name its field.
class FenReader {
 public:
  explicit FenReader(std::string_view text) : text_(text), rest_(text), spacing_(spacing_of(text)) {}

  FenRecord read() {
    if (read_placement() && read_turn() && read_castling() && read_en_passant()) read_counters();
    return std::move(record_);
  }

 private:
  template <typename Gap>
  std::string_view next_field_after() {
    const bool first = rest_.size() == text_.size();
    std::string_view gap = take<record_end>(rest_);
    if (gap.empty()) gap = take<star<Gap>>(rest_);
    if (!gap.empty() && (gap != " " || first || rest_.empty())) record_.is_misspelled = true;
    return take<opt<any_character, star<not_at<sor<Gap, one<';', '\0'>>>, any_character>>>(rest_);
  }

  std::string_view next_field() {
    if (spacing_ == Spacing::blanks) return next_field_after<field_gap>();
    return spacing_ == Spacing::encoded ? next_field_after<sor<encoded_space, field_gap>>()
                                        : next_field_after<sor<one<'+'>, field_gap>>();
  }

  /// The next field if it is none of the later ones. An empty field lacks its `-`.
  template <typename LaterField>
  std::string_view next_field_unless() {
    const std::string_view before = rest_;
    const std::string_view field = next_field();
    if (!is_wholly<LaterField>(field)) return field;
    rest_ = before;
    record_.is_misspelled = true;
    return before.substr(0, 0);
  }

  bool fail(Kind kind, std::string_view part, unsigned count = 0, Rank rank = Rank::first) {
    record_.error = FenError{kind, Span::of(part, text_), rank, count};
    return false;
  }

  template <typename Misspelling>
  bool is_misspelled_as(std::string_view text) {
    const bool matches = is_wholly<Misspelling>(text);
    record_.is_misspelled |= matches;
    return matches;
  }

  bool read_placement() {
    const std::string_view placement = next_field();
    record_.placement_span = Span::of(placement, text_);
    if (placement.empty()) return fail(Kind::empty, text_);
    std::string_view rest = placement;
    if (starts_with<web_address>(placement)) return fail(Kind::web_address, text_);
    unsigned ranks = 1;
    for (std::string_view unseen = placement; !take<until<rank_separator>>(unseen).empty();) ++ranks;
    for (unsigned row = 0; row < 8; ++row) {
      const std::string_view pieces = take<loose_rank>(rest);
      if (!rest.empty() && !starts_with<sor<rank_separator, one<'['>>>(rest))
        return fail(Kind::piece, take<any_character>(rest));
      if (ranks < 8 || ranks > 9) return fail(Kind::rank_count, placement, ranks);
      if (!read_rank(pieces, static_cast<Rank>(7 - row))) return false;
      if (row < 7) record_.is_misspelled |= take<rank_separator>(rest).size() > 1;
    }
    if (!rest.empty() && !is_wholly<pocket>(rest)) {
      return ranks == 9 ? fail(Kind::rank_count, placement, ranks) : fail(Kind::pocket, rest);
    }
    record_.pocket_span = Span::of(rest, text_);
    take<rank_separator>(rest);
    for (const char letter : rest) {
      if (is_letter(letter)) record_.pocket.push_back(piece_named(letter));
    }
    record_.board_is_read = true;
    return true;
  }

  bool read_rank(std::string_view pieces, Rank rank) {
    unsigned squares = 0;
    for (std::string_view rest = pieces; !rest.empty();) {
      const std::string_view piece = take<placed_piece>(rest);
      if (piece.empty()) {
        record_.is_misspelled |= !starts_with<standard::empty_squares>(rest);
        squares += static_cast<unsigned>(take<loose_empty_run>(rest).front() - '0');
      } else if (++squares <= 8) {
        const Square square(static_cast<File>(squares - 1), rank);
        record_.board[square.index()] = piece_named(piece.front());
        if (piece.size() == 2) record_.promoted.push_back(square);
      }
    }
    return squares == 8 || fail(Kind::rank_length, pieces, squares, rank);
  }

  bool read_turn() {
    const std::string_view turn = next_field();
    record_.turn_span = Span::of(turn, text_);
    if (turn.empty()) return fail(Kind::no_turn, text_);
    if (!is_wholly<standard::active_color>(turn) && !is_misspelled_as<capital_color>(turn))
      return fail(Kind::turn, turn);
    record_.turn = to_small(turn.front()) == 'w' ? Color::white : Color::black;
    return true;
  }

  bool read_castling() {
    const std::string_view rights =
        next_field_unless<sor<seq<standard::file, one<'3', '6'>>, standard::halfmove_clock>>();
    record_.castling_span = Span::of(rights, text_);
    if (rights.empty()) return true;
    if (!is_wholly<standard::castling_availability>(rights) && !is_wholly<castling_letters>(rights) &&
        !is_misspelled_as<typeset_dash>(rights))
      return fail(Kind::castling, rights);
    if (is_letter(rights.front())) record_.castling_letters = rights;
    return true;
  }

  bool read_en_passant() {
    const std::string_view target = next_field_unless<standard::halfmove_clock>();
    record_.en_passant_span = Span::of(target, text_);
    if (target.empty()) return true;
    if (!is_wholly<standard::en_passant_target_square>(target) && !is_wholly<any_target_square>(target) &&
        !is_misspelled_as<typeset_dash>(target))
      return fail(Kind::en_passant, target);
    if (is_letter(target.front())) record_.en_passant = Square(file_named(target[0]), rank_named(target[1]));
    return true;
  }

  bool read_counters() {
    const auto value = [](std::string_view digits) { return static_cast<unsigned>(move_number_value(digits)); };
    for (std::string_view next = next_field(); !next.empty(); next = next_field()) {
      if (!record_.checks_given && (is_wholly<checks_left>(next) || is_wholly<checks_given>(next))) {
        record_.checks_span = Span::of(next, text_);
        record_.checks_given = next.front() == '+' ? std::array{value(next.substr(1)), value(next.substr(3))}
                                                   : std::array{3 - value(next), 3 - value(next.substr(2))};
      } else if (record_.fullmove_number) {
        return fail(Kind::extra_text, next);
      } else if (!is_wholly<standard::halfmove_clock>(next) || next.size() > most_counter_digits) {
        return fail(Kind::counter, next);
      } else if (record_.halfmove_clock) {
        record_.fullmove_number = value(next);
        record_.fullmove_span = Span::of(next, text_);
      } else {
        record_.halfmove_clock = value(next);
      }
    }
    return true;
  }

  std::string_view text_;
  std::string_view rest_;
  Spacing spacing_;
  FenRecord record_;
};

struct LineBuilder {
  std::string_view text;
  PositionLine line{};
};

template <typename Rule>
struct build_line : pegtl::nothing<Rule> {};

template <typename Rule>
requires(std::is_same_v<Rule, epd_position> || std::is_same_v<Rule, opcode> || std::is_same_v<Rule, operand> ||
         std::is_same_v<Rule, no_semicolon> || std::is_same_v<Rule, label> ||
         std::is_same_v<Rule, unreadable_rest>) struct build_line<Rule> {
  template <typename ActionInput>
  static void apply(const ActionInput& in, LineBuilder& builder) {
    const Span span = Span::of(in.string_view(), builder.text);
    PositionLine& line = builder.line;
    if constexpr (std::is_same_v<Rule, epd_position>) line.fen = span;
    if constexpr (std::is_same_v<Rule, opcode>) line.operations.push_back({span});
    if constexpr (std::is_same_v<Rule, operand>) line.operations.back().operands.push_back(span);
    if constexpr (std::is_same_v<Rule, label>) line.first_label = line.first_label.value_or(span);
    if constexpr (std::is_same_v<Rule, no_semicolon>) line.lacks_last_semicolon = true;
    if constexpr (std::is_same_v<Rule, unreadable_rest>) {
      line.unreadable = span;
      std::erase_if(line.operations, [&](const EpdOperation& begun) { return begun.opcode.offset >= span.offset; });
    }
  }
};

}  // namespace

FenRecord read_fen(std::string_view text) { return FenReader(text).read(); }

PositionLine read_position_line(std::string_view line) {
  LineBuilder builder{line};
  starts_with<position_line, build_line>(line, builder);
  return std::move(builder.line);
}

}  // namespace pgnlint::reader

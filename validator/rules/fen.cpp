#include "rules/fen.hpp"

#include <algorithm>

#include "chess/fen.hpp"
#include "rules/describe.hpp"
#include "text/unicode.hpp"
#include "variants/variants.hpp"

namespace pgnlint::lint {
namespace {

using namespace chess;
using reader::FenError;
using reader::FenRecord;
using text::backticked;
using text::phrase;

constexpr Rule unreadable_fen{
    .name = "unreadable-fen",
    .severity = Severity::error,
    .group = "positions",
    .summary = "A FEN cannot be read.",
    .why =
        "A FEN has eight ranks of eight squares, the side to move, castling rights, an en passant square and two "
        "counters (PGN standard 16.1).",
    .wrong = "[FEN \"4k3/8/8/7/8/8/4P3/4K3 w - - 0 1\"]\n\n*",
    .right = "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"]\n\n*",
};
constexpr Rule illegal_position{
    .name = "illegal-position",
    .severity = Severity::error,
    .group = "positions",
    .summary = "A position cannot be played from.",
    .why =
        "In standard chess each side has one king, no pawn stands on a back rank, and the side that has just moved is "
        "not in check.",
    .wrong = "[FEN \"8/8/8/8/8/8/4P3/4K3 w - - 0 1\"]\n\n*",
    .right = "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"]\n\n*",
};
constexpr Rule unreachable_position{
    .name = "unreachable-position",
    .group = "positions",
    .summary = "A position can be played from, but no game can reach it.",
    .why = "A side has more pieces than its pawns could have become, or a check could not have been given.",
    .wrong = "[FEN \"4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1\"]\n\n*",
    .right = "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"]\n\n*",
};
constexpr Rule fen_counters{
    .name = "fen-counters",
    .group = "positions",
    .summary = "A FEN lacks its counters, or has move number 0.",
    .why = "Missing counters are read as `0 1`, and move number 0 as 1.",
    .wrong = "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - -\"]\n\n*",
    .right = "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"]\n\n*",
};
constexpr Rule fen_castling_rights{
    .name = "fen-castling-rights",
    .group = "positions",
    .summary = "A FEN gives a castling right that its board denies.",
    .why = "The king and that rook must stand on their starting squares. The right is dropped.",
    .wrong = "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w KQkq - 0 1\"]\n\n*",
    .right = "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"]\n\n*",
};
constexpr Rule fen_en_passant{
    .name = "fen-en-passant",
    .group = "positions",
    .summary = "A FEN gives an en passant square that no pawn has just skipped.",
    .why = "The square lies behind a pawn that has made a double step. It is dropped.",
    .wrong = "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - e6 0 1\"]\n\n*",
    .right = "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"]\n\n*",
};
constexpr Rule fen_spelling{
    .name = "fen-spelling",
    .group = "positions",
    .summary = "A FEN is readable, but not written as the standard says.",
    .why =
        "It has one space between fields, one digit for a run of empty squares, and castling rights in the order "
        "`KQkq`.",
    .wrong = "[FEN \"4k3/44/8/8/8/8/4P3/4K3  w - - 0 1\"]\n\n*",
    .right = "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"]\n\n*",
};

std::string describe(const FenError& error, std::string_view part) {
  using Kind = FenError::Kind;
  switch (error.kind) {
    case Kind::empty:
      return "the FEN is empty";
    case Kind::piece:
      return phrase("{} in the FEN is neither a piece nor a count of empty squares", backticked(part));
    case Kind::rank_length:
      return phrase("rank {} of the FEN, {}, has {} instead of 8", error.rank, backticked(part),
                    text::counted(error.count, "square"));
    case Kind::rank_count:
      return phrase("the FEN has {} instead of 8", text::counted(error.count, "rank"));
    case Kind::pocket:
      return phrase("cannot read {} as the pieces in hand", backticked(part));
    case Kind::no_turn:
      return "the FEN does not say whose move it is: add `w` or `b`";
    case Kind::turn:
      return phrase("{} in the FEN is no side to move: write `w` or `b`", backticked(part));
    case Kind::castling:
      return phrase("{} in the FEN is no set of castling rights: write some of `KQkq`, or `-`", backticked(part));
    case Kind::en_passant:
      return phrase("{} in the FEN is no en passant square: write a square, or `-`", backticked(part));
    case Kind::counter:
      return phrase("{} in the FEN is no move counter: write a whole number of at most 8 digits", backticked(part));
    case Kind::extra_text:
      break;
  }
  return phrase("{} follows the FEN's last field", backticked(part));
}

std::optional<Explanation> wrong_kings(const Board& board, Kings kings) {
  for (const Color color : colors) {
    const Bitboard found = board.pieces(color, Role::king);
    const int wanted = kings == Kings::black_only && color == Color::white ? 0 : 1;
    const bool exploded = kings == Kings::one_each_until_exploded && found.empty() && board.king(opponent(color));
    if (kings == Kings::any_number || exploded || found.count() == wanted) continue;
    if (board.pieces(Role::king).empty() && wanted == 1 && kings != Kings::black_only)
      return Explanation{"neither side has a king"};
    return Explanation{found.empty() ? phrase("{} has no king", color)
                                     : phrase("{} has {}, but must have {}", color,
                                              text::counted(static_cast<unsigned>(found.count()), "king"),
                                              wanted == 0 ? "none" : "one"),
                       found};
  }
  return std::nullopt;
}

std::optional<Explanation> why_unplayable(const Rules& rules, const Position& position) {
  const Board& board = position.board;
  const Traits& traits = rules.traits();
  if (auto kings = wrong_kings(board, traits.kings)) return kings;
  if (board.occupied().empty()) return Explanation{"the board is empty"};
  if (!traits.has_pawns && board.pieces(Role::pawn).any())
    return Explanation{phrase("{} has no pawns", traits.name), board.pieces(Role::pawn)};
  const Bitboard horde =
      traits.kings == Kings::black_only ? board.pieces(Color::white) & Bitboard(Rank::first) : Bitboard();
  if (const Bitboard pawns = board.pieces(Role::pawn) & back_ranks & ~horde; pawns.any()) {
    return Explanation{phrase("a pawn stands on {}, on a back rank", pawns.first()), pawns};
  }
  const Color waiting = opponent(position.turn);
  if (const Bitboard checkers = rules.checkers(board, waiting); checkers.any()) {
    return Explanation{
        phrase("it is {}'s move, but {} is in check from {}", position.turn, waiting, the_pieces_on(board, checkers)),
        checkers | board.pieces(waiting, Role::king)};
  }
  return std::nullopt;
}

std::optional<std::string> surplus_material(const Board& board, Color color) {
  const auto beyond = [](Bitboard pieces, int at_start) { return std::max(pieces.count() - at_start, 0); };
  const Bitboard bishops = board.pieces(color, Role::bishop);
  const int pawns = board.pieces(color, Role::pawn).count();
  const int promoted = beyond(board.pieces(color, Role::knight), 2) + beyond(board.pieces(color, Role::rook), 2) +
                       beyond(board.pieces(color, Role::queen), 1) + beyond(board.pieces(color, Role::king), 1) +
                       beyond(bishops & light_squares, 1) + beyond(bishops & ~light_squares, 1);
  if (pawns > 8) return phrase("{} has {} pawns", color, pawns);
  if (pawns + promoted <= 8) return std::nullopt;
  return phrase("{} has {} and {} that only promotion can give", color,
                text::counted(static_cast<unsigned>(pawns), "pawn"),
                text::counted(static_cast<unsigned>(promoted), "piece"));
}

std::optional<std::string> why_unreachable(const Rules& rules, const Position& position, const FenRecord& record) {
  const Traits& traits = rules.traits();
  const Bitboard checkers = rules.checkers(position.board, position.turn);
  if (checkers.any() && !traits.has_checks)
    return phrase("{} is in check, which no move of {} may give", position.turn, traits.name);
  if (checkers.count() > 2 && traits.kings != Kings::one_each_until_exploded) {
    return phrase("{} is in check from {} pieces at once", position.turn, checkers.count());
  }
  if (traits.has_drops) {
    const std::size_t pieces = static_cast<std::size_t>(position.board.occupied().count()) + record.pocket.size();
    return pieces > 32 ? std::optional(phrase("there are {} pieces on the board and in hand", pieces)) : std::nullopt;
  }
  for (const Color color : colors) {
    if (traits.kings == Kings::black_only && color == Color::white) continue;
    if (auto surplus = surplus_material(position.board, color)) return surplus;
  }
  return std::nullopt;
}

bool is_chess960_start(const Board& board, Color color) {
  const Bitboard home(relative(color, Rank::first));
  const Bitboard second(relative(color, Rank::second));
  const Bitboard rooks = board.pieces(color, Role::rook);
  const Bitboard bishops = board.pieces(color, Role::bishop);
  return board.pieces(color) == (home | second) && board.pieces(color, Role::pawn) == second && rooks.count() == 2 &&
         (bishops & light_squares).count() == 1 && bishops.count() == 2 &&
         board.pieces(color, Role::knight).count() == 2 &&
         (between(rooks.first(), rooks.last()) & board.pieces(Role::king)).any();
}

void check_rights(const FenSite& site, const Position& position, Reporter& reporter) {
  const FenRecord& record = site.record;
  if (record.castling_letters.size() > static_cast<std::size_t>(position.castling_rooks.count())) {
    std::string right = castling_letters(position, all_squares);
    if (right.empty()) right = "-";
    Fault& fault = reporter.add(fen_castling_rights, site.in_section(record.castling_span),
                                phrase("the board does not allow the castling rights {}: write `{}`",
                                       backticked(record.castling_letters), right));
    fault.note(site.rules.traits().has_castling ? "a right needs the king and that rook on their starting squares"
                                                : phrase("{} has no castling", site.rules.traits().name));
    fault.fix(right, Safety::unsafe);
  }
  if (record.en_passant && position.en_passant.empty()) {
    reporter
        .add(fen_en_passant, site.in_section(record.en_passant_span),
             phrase("no pawn of {}'s can just have skipped {}: write `-`", opponent(position.turn), *record.en_passant))
        .fix("-", Safety::unsafe);
  }
}

bool has_misspelled_rights(const FenRecord& record, const Position& position) {
  const std::string_view letters = record.castling_letters;
  if (position.chess960) return !std::is_partitioned(letters.begin(), letters.end(), is_capital);
  return letters != castling_letters(position, all_squares);
}

void check_fen_spelling(const FenSite& site, const Position& position, Reporter& reporter) {
  const FenRecord& record = site.record;
  const bool keeps_rights = record.castling_letters.size() == static_cast<std::size_t>(position.castling_rooks.count());
  const bool has_fields = record.en_passant_span.length != 0;
  const bool has_needless_marks =
      !site.rules.traits().has_drops && (!record.promoted.empty() || record.pocket_span.length != 0);
  if (record.is_misspelled || !has_fields || has_needless_marks ||
      (keeps_rights && has_misspelled_rights(record, position))) {
    const std::string right =
        to_fen(site.rules, position, {.counters = site.kind != FenKind::epd || record.halfmove_clock});
    const bool is_certain =
        keeps_rights && record.castling_span.length != 0 && record.en_passant.has_value() == position.en_passant.any();
    reporter
        .add(fen_spelling, site.span,
             phrase("the FEN {}: write `{}`", has_fields ? "is not in its standard form" : "lacks fields", right))
        .fix(right, is_certain ? Safety::safe : Safety::unsafe);
  } else if (record.fullmove_number == 0U) {
    reporter
        .add(fen_counters, site.in_section(record.fullmove_span),
             "the FEN's move number is 0, but moves count from 1: write `1`")
        .fix("1");
  } else if (!record.fullmove_number && site.kind != FenKind::epd) {
    const std::string_view missing = record.halfmove_clock ? "1" : "0 1";
    const bool checks_come_last =
        record.checks_span.length != 0 && site.in_section(record.checks_span).in(site.section).starts_with('+');
    const std::uint32_t end = checks_come_last ? site.in_section(record.checks_span).offset - 1 : site.span.end();
    reporter
        .add(fen_counters, site.span,
             phrase("the FEN lacks its {}: add `{}`", record.halfmove_clock ? "move number" : "two counters", missing))
        .fix({end, 0}, phrase(" {}", missing));
  }
}

}  // namespace

RuleList fen_rules() {
  static constexpr std::array list{&unreadable_fen,      &illegal_position, &unreachable_position, &fen_counters,
                                   &fen_castling_rights, &fen_en_passant,   &fen_spelling};
  return list;
}

bool implies_chess960(const FenRecord& record, bool variant_is_named) {
  if (record.error || record.castling_letters.empty()) return false;
  const Position shuffled = position_from(record, standard_rules(), true);
  if (variant_is_named && shuffled.castling_rooks == position_from(record, standard_rules(), false).castling_rooks)
    return false;
  if (record.castling_letters.find_first_not_of("KQkq") != std::string_view::npos) return true;
  const Board& board = shuffled.board;
  return is_chess960_start(board, Color::white) && is_chess960_start(board, Color::black) &&
         board != variants::start_position(Variant::standard).board;
}

std::optional<Position> check_fen(const FenSite& site, Reporter& reporter) {
  const FenRecord& record = site.record;
  const Traits& traits = site.rules.traits();
  const auto unreadable = [&](Span field, std::string message) {
    reporter.add(unreadable_fen, site.in_section(field), std::move(message));
    return std::nullopt;
  };
  if (record.error)
    return unreadable(record.error->span,
                      describe(*record.error, site.in_section(record.error->span).in(site.section)));
  if (!record.pocket.empty() && !traits.has_drops)
    return unreadable(record.pocket_span, "the FEN has a ninth rank or pieces in hand, which only Crazyhouse has");
  if (record.checks_given && !traits.counts_checks)
    return unreadable(record.checks_span, "the FEN counts checks, which only Three-check does");

  const Position position = position_from(record, site.rules, site.is_chess960);
  const Span placement = site.in_section(record.placement_span);
  if (const auto flaw = why_unplayable(site.rules, position)) {
    reporter.add(illegal_position, placement, "this position cannot be played from: " + flaw->reason)
        .in(site.rules, position)
        .marked = flaw->squares;
    return std::nullopt;
  }
  if (const auto flaw = why_unreachable(site.rules, position, record)) {
    reporter.add(unreachable_position, placement, "no game can reach this position: " + *flaw).in(site.rules, position);
  }
  check_fen_spelling(site, position, reporter);
  check_rights(site, position, reporter);
  return position;
}

}  // namespace pgnlint::lint

#include "game/setup.hpp"

#include "base/characters.hpp"
#include "chess/fen.hpp"
#include "variants/variants.hpp"

namespace pgnlint::game {
namespace {

using namespace chess;
using reader::FenRecord;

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

/// Whether the castling rights are written as files, or go with a shuffled start. Where a variant is named, only if
/// standard castling cannot have those rights.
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

WrittenFen::Fit fit_of(const FenRecord& record, const Traits& traits) {
  using Fit = WrittenFen::Fit;
  if (record.error) return Fit::unreadable;
  if (!record.pocket.empty() && !traits.has_drops) return Fit::has_pocket_without_drops;
  return record.checks_given && !traits.counts_checks ? Fit::counts_checks_in_vain : Fit::fits;
}

void set_variant(Game& game, Variant variant) {
  game.variant = variant;
  game.rules = &variants::rules_of(variant);
}

}  // namespace

void set_up_from_fen(Game& game, Span fen, FenKind kind, std::optional<Variant> named) {
  WrittenFen& written = game.fen.emplace(WrittenFen{reader::read_fen(game.text_of(fen)), fen, kind});
  const Variant variant = named.value_or(Variant::standard);
  const bool is_chess960 = variant == Variant::chess960 || implies_chess960(written.record, named.has_value());
  written.is_unnamed_chess960 = is_chess960 && variant == Variant::standard;
  set_variant(game, written.is_unnamed_chess960 ? Variant::chess960 : variant);
  written.fit = fit_of(written.record, game.rules->traits());
  if (written.record.board_is_read) written.position = position_from(written.record, *game.rules, is_chess960);
  if (written.fit != WrittenFen::Fit::fits) return;
  written.flaw = find_flaw(*game.rules, *written.position);
  if (!written.flaw) game.start = written.position;
}

void set_up_from_tags(Game& game, std::optional<Variant> named) {
  if (const std::string_view name = game.tags.raw_value(TagName::variant);
      !name.empty() && name != "?" && name != "-") {
    named = name == "Standard" ? Variant::standard : variants::find(name);
    game.has_known_variant = named.has_value();
    if (!named) return;
  }
  if (!trim(game.tags.raw_value(TagName::fen)).empty())
    return set_up_from_fen(game, game.tags.find(TagName::fen)->value, FenKind::tag, named);
  set_variant(game, named.value_or(Variant::standard));
  game.start = variants::start_position(game.variant);
}

}  // namespace pgnlint::game

#include "game/draw_claims.hpp"
#include "rules/describe.hpp"
#include "rules/family.hpp"

namespace pgnlint::rules {
namespace {

using game::DrawClaim;
using game::DrawClaims;

constexpr Rule draw_claim{
    .name = "draw-claim",
    .group = "draw-claim",
    .summary = "A player may claim a draw by threefold repetition or by the fifty moves.",
    .why =
        "That is no fault, so only this rule's own name switches it on. It tells the first such moment under each of "
        "the two laws (FIDE Laws 9.2 and 9.3), and whether a claim is right in the game's last position.",
    .wrong = "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 *",
    .right = "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 *",
    .starts_off = true,
};

struct Law {
  DrawClaims (*claims_of)(const Game&);
  std::string_view article;
  std::string_view ground;
  std::string_view has_happened;
  std::string_view will_happen;
};

constexpr std::array laws{
    Law{game::claims_by_repetition, "9.2", "threefold repetition", "the position has appeared for the third time",
        "brings the position about for the third time"},
    Law{game::claims_by_fifty_moves, "9.3", "the fifty-move rule",
        "each side has made 50 moves without a capture or a pawn move",
        "completes 50 moves by each side without a capture or a pawn move"}};

/// ", by writing down `4... Ng8`, which …"
std::string way_to(const Game& game, const Law& law, const DrawClaim& claim) {
  if (claim.moves.empty()) return phrase(", for {}", law.has_happened);
  return phrase(", by writing down {}, which {}", cite(*game.rules, claim.position, claim.moves.front()),
                law.will_happen);
}

void note_other_moves(const Game& game, const DrawClaim& claim, Fault& fault) {
  constexpr std::size_t most_listed = 3;
  if (claim.moves.size() < 2) return;
  std::vector<std::string> others;
  others.reserve(claim.moves.size());
  for (const chess::Move move : std::span(claim.moves).subspan(1))
    others.push_back(cite(*game.rules, claim.position, move));
  fault.note(others.size() <= most_listed ? phrase("{} would do as well", text::listed(others, "or"))
                                          : phrase("{} other moves would do as well", others.size()));
}

void note_what_follows(const Game& game, const Moments& moments, const DrawClaim& claim, Fault& fault) {
  const Color claimant = claim.position.turn;
  if (!claim.moves.empty())
    fault.note(phrase("{} must declare that move to the arbiter, and may not make it first", claimant));
  const Ply* next = moments.next_ply(claim.plies);
  if (next == nullptr) return;
  const bool passes_right = !claim.moves.empty() && claim.moves.front() == next->move;
  fault.note(passes_right ? phrase("once {} is made on the board, it is {} who may claim, and needs no move",
                                   cite(game, *next), opponent(claimant))
                          : phrase("{} plays {}, and so gives up that claim (Law 9.4)", claimant, cite(game, *next)));
}

void report_claims(const Game& game, const Law& law, const DrawClaim& first, const std::optional<DrawClaim>& at_end,
                   Reporter& reporter) {
  const Moments moments(game);
  Fault& fault = reporter.add(draw_claim, moments.span(first.plies),
                              phrase("{} {} may claim a draw by {} (Law {}){}", moments.in_words(first.plies),
                                     first.position.turn, law.ground, law.article, way_to(game, law, first)));
  if (!first.earlier.empty())
    fault.message +=
        phrase(": it stood {} and {}", moments.in_words(first.earlier.front()), moments.in_words(first.earlier.back()));
  fault.in(*game.rules, first.position);
  if (first.earlier.empty()) moments.note_last_progress(first.plies, first.position.halfmove_clock, fault);
  for (const std::uint32_t plies : first.earlier)
    fault.point_at(moments.span(plies),
                   phrase("the position's {} time", plies == first.earlier.front() ? "first" : "second"));
  note_other_moves(game, first, fault);
  note_what_follows(game, moments, first, fault);
  if (first.plies == game.main_line_plies || !game.main_line_is_whole) return;
  const std::string at_last = phrase("in the last position, {},", moments.in_words(game.main_line_plies));
  fault.note(at_end ? phrase("{} {} may claim{}", at_last, at_end->position.turn, way_to(game, law, *at_end))
                    : phrase("{} no claim under this law is right", at_last));
}

}  // namespace

constinit const RuleList draw_claim_rules = rule_list<&draw_claim>;

void check_draw_claims(const Game& game, Reporter& reporter) {
  if (!game.start || !reporter.rules().has(draw_claim)) return;
  for (const Law& law : laws) {
    const DrawClaims claims = law.claims_of(game);
    if (claims.first) report_claims(game, law, *claims.first, claims.at_end, reporter);
  }
}

}  // namespace pgnlint::rules

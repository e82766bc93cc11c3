#pragma once

#include <optional>
#include <string>

#include <array>

#include "findings/fault.hpp"
#include "game/game.hpp"
#include "text/locator.hpp"

namespace pgnlint::findings {

constexpr std::string_view name_of(Severity severity) { return severity == Severity::error ? "error" : "warning"; }

/// What a report format needs beyond the finding.
struct ReportDetail {
  bool picture = false;
  bool fingerprint = false;
};

/// A short piece of a finding's line, in printable UTF-8.
struct Excerpt {
  std::string before{};
  std::string marked{};
  std::string after{};
};

struct DiagramSquare {
  std::optional<Piece> piece{};
  bool is_marked = false;
};
/// The board at a fault, by `Square::index`.
using Diagram = std::array<DiagramSquare, 64>;

/// What a finding is about. In a column its game's number does not tell, for that is the text's.
enum class Topic : std::uint8_t { between_games, game, text_without_game };

inline constexpr std::size_t most_named_edits = 2;

/// A finding, with all that is needed to print it after its text is gone.
struct Report {
  Finding finding{};
  const Rule* rule = nullptr;
  Topic topic = Topic::between_games;
  /// Of the rule, the game's roster tags, the position and the text at fault: not of where it stands.
  std::uint64_t fingerprint = 0;
  std::optional<Excerpt> excerpt{};
  std::string context{};  // Such as ", Arvel - Okrin, White's move 3".
  std::optional<Diagram> diagram{};
  std::optional<Rereading> rereading{};
  std::vector<std::string> replaced{};  // The start of what each of the fix's first few edits replaces.
};

/// `game` is null for a fault about the whole file, or about what holds its games. Its section starts at
/// `section_start` of `text`.
Report make_report(const Fault& fault, const game::Game* game, std::string_view text, std::size_t section_start,
                   text::Locator& locator, ReportDetail detail);

/// For a fault of a FEN or a move on its own, with its excerpt.
Report make_report(const Fault& fault, std::string_view text);

}  // namespace pgnlint::findings

#include "findings/report.hpp"

#include "findings/fingerprint.hpp"
#include "text/escape.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace pgnlint::findings {
namespace {

using game::TagName;

/// The same whatever the encoding, spacing and line ends.
std::string normal_form(std::string_view bytes) {
  constexpr std::size_t longest = 200;
  std::string text;
  for (bytes = bytes.substr(0, 16 * longest); !bytes.empty() && text.size() < longest;) {
    const Character first = first_character(bytes);
    if (!is_blank(bytes.front())) append_utf8(text, first.code);
    bytes.remove_prefix(first.bytes);
  }
  return text;
}

std::uint64_t fingerprint_of(const Fault& fault, const game::Game* game, std::string_view section,
                             const Finding& finding) {
  Fingerprint fingerprint;
  fingerprint.add(finding.rule);
  const std::string text = normal_form(fault.span.in(section));
  if (game == nullptr) return (text.empty() ? fingerprint : fingerprint.add(text)).value();
  for (const TagName name :
       {TagName::event, TagName::site, TagName::date, TagName::round, TagName::white, TagName::black}) {
    const std::string value = normal_form(game->tags.raw_value(name));
    fingerprint.add(value.find_first_not_of("?.") == std::string::npos ? "" : value);
  }
  return fingerprint.add(finding.fen.value_or("")).add(text).value();
}

std::string_view up_to_line_end(std::string_view text) {
  return {text.begin(), std::find_if(text.begin(), text.end(), is_line_end)};
}

Excerpt excerpt_of(std::string_view text, std::size_t offset, std::size_t length) {
  constexpr std::size_t line_width = 100;
  constexpr std::size_t kept_before = 50;
  constexpr std::size_t most_bytes = 4 * line_width;
  std::string_view before = text.substr(offset - std::min(offset, most_bytes), std::min(offset, most_bytes));
  before = {std::find_if(before.rbegin(), before.rend(), is_line_end).base(), before.end()};
  const std::string_view rest = up_to_line_end(text.substr(offset, most_bytes + 4));
  const std::size_t width_before = text::count_characters(before);
  const bool is_cut_before = width_before > kept_before && width_before + text::count_characters(rest) > line_width;
  if (is_cut_before) before.remove_prefix(text::first_characters(before, width_before - kept_before).size());
  const std::string_view visible =
      text::first_characters(rest, line_width - (is_cut_before ? kept_before : width_before));
  const std::string_view marked = visible.substr(0, length);
  return {(is_cut_before ? "…" : "") + text::shown(before), text::shown(marked),
          text::shown(visible.substr(marked.size())) + (visible.size() < rest.size() ? "…" : "")};
}

std::string surname(const game::Game& game, TagName player) {
  constexpr std::size_t longest = 40;
  if (game.tags.raw_value(player).size() > 1024) return "?";
  const std::string name = game.tags.value(player);
  const std::string_view part = trim(std::string_view(name).substr(0, name.find(',')));
  const std::string_view visible = text::first_characters(part, longest);
  return part.empty() ? "?" : text::shown(visible) + (visible.size() < part.size() ? "…" : "");
}

std::string context_of(const Fault& fault, const game::Game& game) {
  std::string context = text::phrase(", {} - {}", surname(game, TagName::white), surname(game, TagName::black));
  if (context == ", ? - ?") context.clear();
  if (fault.is_about_move)
    context += text::phrase(", {}'s move {}", fault.position->turn, fault.position->fullmove_number);
  return context;
}

Diagram diagram_of(const Fault& fault) {
  Diagram diagram;
  for (const Square square : chess::all_squares)
    diagram[square.index()] = {fault.position->board.piece_at(square), fault.marked.has(square)};
  return diagram;
}

}  // namespace

Report make_report(const Fault& fault, const game::Game* game, std::string_view text, std::size_t section_start,
                   text::Locator& locator, ReportDetail detail) {
  Report report{.finding = to_finding(fault, text.substr(section_start), section_start, locator), .rule = fault.rule};
  if (game != nullptr && game->is_game()) report.topic = Topic::game;
  report.rereading = fault.rereading;
  if (detail.fingerprint) report.fingerprint = fingerprint_of(fault, game, text.substr(section_start), report.finding);
  if (!detail.picture || (game == nullptr && fault.span.length == 0)) return report;
  const std::size_t begin = locator.in_text(section_start + fault.span.offset);
  report.excerpt = excerpt_of(locator.text(), begin, locator.in_text(section_start + fault.span.end()) - begin);
  if (game != nullptr) report.context = context_of(fault, *game);
  for (std::size_t i = 0; i < std::min(fault.edits.size(), most_named_edits); ++i)
    report.replaced.emplace_back(fault.edits[i].span.in(text.substr(section_start)).substr(0, 256));
  if (fault.position) report.diagram = diagram_of(fault);
  return report;
}

Report make_report(const Fault& fault, std::string_view text) {
  text::Locator locator(text, 0, {});
  return {.finding = to_finding(fault, text, 0, locator),
          .rule = fault.rule,
          .excerpt = excerpt_of(text, fault.span.offset, fault.span.length)};
}

}  // namespace pgnlint::findings

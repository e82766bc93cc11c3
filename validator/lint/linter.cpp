#include "lint/linter.hpp"

#include "base/characters.hpp"
#include "base/scan.hpp"
#include "game/replay.hpp"
#include "rules/arbiter.hpp"
#include "rules/dates.hpp"
#include "rules/export_format.hpp"
#include "rules/file.hpp"
#include "rules/movetext.hpp"
#include "rules/position_line.hpp"
#include "rules/result.hpp"
#include "rules/setup.hpp"
#include "rules/tags.hpp"

namespace pgnlint::lint {
namespace {

using reader::SectionKind;

reader::Section read_line(std::string_view rest, const Language& language) {
  rest = rest.substr(0, reader::max_game_bytes + 1);
  const char* line_end = find_any<'\n', '\r'>(rest.data(), rest.data() + rest.size());
  const std::string_view line = rest.substr(0, static_cast<std::size_t>(line_end - rest.data()) + 1);
  const SectionKind kind = holds_position(line) ? SectionKind::game : SectionKind::interlude;
  return {.kind = line.size() > reader::max_game_bytes ? SectionKind::too_large : kind,
          .text = line,
          .following = rest.substr(line.size(), 1),
          .language = &language};
}

}  // namespace

const reader::Section& Linter::read(std::string_view text, std::size_t start, const Settings& settings) {
  game_.section = settings.format == Format::pgn ? reader_.read(text, start, *settings.language)
                                                 : read_line(text.substr(start), *settings.language);
  return game_.section;
}

const Game& Linter::judge(const Settings& settings, const FaultSink& sink) {
  Reporter reporter(game_.section, settings.rules, sink);
  reporter.run([&] { run_checks(settings, reporter); });
  game_.is_valid = !reporter.has_error();
  game_.warnings = reporter.warnings();
  return game_;
}

void Linter::run_checks(const Settings& settings, Reporter& reporter) {
  constexpr std::size_t most_plies_kept = std::size_t{1} << 20U;
  if (game_.plies.capacity() > most_plies_kept) game_.plies = std::vector<Ply>();
  game_.plies.clear();
  game_.start.reset();
  game_.main_line_plies = game_.longest_reversible_run = 0;
  game_.main_line_is_whole = false;
  game_.result_token = nullptr;
  game_.result = Result::unknown;
  const bool tags_are_plain = game_.tags.index(game_.section);

  switch (game_.section.kind) {
    case SectionKind::too_large:
    case SectionKind::too_deep:
      return report_limit(game_.section, reporter);
    case SectionKind::interlude:
      for (std::size_t i = 0; i < game_.section.tokens.size(); ++i) check_token(game_.section, i, reporter);
      return;
    case SectionKind::game:
      break;
  }
  if (settings.format != Format::pgn) return check_position_line(game_, settings, reporter);
  if (!tags_are_plain) check_tags(game_, reporter);
  check_dates(game_, reporter);
  if (!set_up_game(game_, settings, reporter)) return;
  replay_movetext(game_, settings, reporter);
  check_result(game_, reporter);
  if (game_.main_line_is_whole) check_as_arbiter(game_, reporter);
  if (settings.rules.has_export_rules()) check_export_format(game_, reporter);
}

std::optional<std::size_t> find_resumption(std::string_view text, std::size_t from, std::size_t limit, Format format) {
  if (format == Format::pgn) return reader::find_next_game_start(text, from, limit);
  const std::size_t line_end = text.substr(0, limit).find_first_of("\r\n", from);
  return line_end == std::string_view::npos ? std::nullopt : std::optional(line_end);
}

}  // namespace pgnlint::lint

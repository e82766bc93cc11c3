#include "native/answers.hpp"

#include "editing/unpacked.hpp"
#include "native/catalogue.hpp"
#include "text/failure.hpp"

namespace pgnlint::web {
namespace {

using editing::OpenText;

/// Of each severity, so that no flood of warnings hides an error.
constexpr std::uint64_t most_findings = 1000;

config::Policy policy_of(const Json& choices, const std::string& encoding) {
  options::Given given{
      .values = {{"enable", choices.at("enable")}, {"disable", choices.at("disable")}, {"encoding", {encoding}}}};
  for (const char* name : {"language", "variant", "side"}) {
    if (const std::string word = choices.at(name); !word.empty()) given.values[name] = {word};
  }
  if (!choices.at("requireTags").empty()) choices.at("requireTags").get_to(given.values["require-tags"]);
  // The search is left until a finding is chosen, so that typing stays quick.
  return {{.folder = "/"}, {.given = given, .suggest_repairs = false}};
}

void add_review(const OpenText& text, Json& answer) {
  answer = {{"findings", Json::array()}, {"errors", 0}, {"warnings", 0}, {"fixable", 0}, {"starts", Json::array()}};
  answer["format"] = text.format();
  const auto count = [&](const char* what) {
    Json& total = answer[what];
    return (total = total.get<std::uint64_t>() + 1).get<std::uint64_t>();
  };
  const auto take = [&](const findings::Report& report) {
    const Finding& finding = report.finding;
    if (finding.fix && finding.fix->safe) count("fixable");
    if (count(finding.severity == Severity::error ? "errors" : "warnings") <= most_findings)
      answer["findings"].push_back(json_of(report));
  };
  const auto take_starts = [&](const editing::Inspection& found) {
    for (const Location start : found.starts) answer["starts"].push_back(json_of(start));
  };
  text.judge({.picture = true}, take, {.wants_starts = true}, take_starts);
}

Json tree_at(const OpenText& text, std::uint64_t offset) {
  const auto game = text.inspect({.at = offset, .wants_tree = true}).game;
  return game && game->tree ? json_of(*game->tree) : Json();
}

Json remedies_at(const OpenText& text, std::uint64_t offset, const std::string& rule) {
  Json remedies{{"searched", Json::array()}, {"suppression", nullptr}};
  const auto game = text.inspect({.at = offset, .wants_suggestions = true, .rules_to_disable = {rule}}).game;
  if (!game) return remedies;
  for (const Finding& finding : game->findings_with_suggestions)
    remedies["searched"].push_back(suggestions_of(finding));
  for (const auto& [name, fix] : game->suppressions) remedies["suppression"] = json_of(fix.edits);
  return remedies;
}

Json write_table(const OpenText& text, std::string_view kind, const OpenText::TextSink& write) {
  options::RunOptions query = read_run_options(kind == "games" ? options::Command::games : options::Command::fen, {});
  if (kind == "fens") query.plan.form = table::TablePlan::Form::fen;
  const editing::TableCounts counts = text.write_table(query, write);
  return {{"rows", counts.rows}, {"games", counts.games}, {"gamesLeftOut", counts.games_left_out}};
}

Json write_characters(const OpenText& text, const OpenText::TextSink& write) {
  const editing::Characters read = text.characters();
  write(read.text);
  Json facts{{"hasByteOrderMark", read.has_byte_order_mark},
             {"isUtf8", read.is_utf8},
             {"encoding", read.encoding},
             {"isReversible", read.is_reversible}};
  if (!read.trouble.empty()) facts["trouble"] = read.trouble;
  return facts;
}

Json write_unpacked(const Json& question, std::string_view file, const OpenText::TextSink& write) {
  const auto found = editing::unpacked(question.at("name"), file, question.at("member"), question.at("mostBytes"));
  if (!found) return {{"isArchive", false}};
  write(found->bytes);
  Json facts{
      {"isArchive", true}, {"name", found->name}, {"members", found->members}, {"isTooLarge", found->is_too_large}};
  if (!found->trouble.empty()) facts["trouble"] = found->trouble;
  return facts;
}

Json write_bytes(std::string_view text, const std::string& encoding, const OpenText::TextSink& write) {
  const auto bytes = editing::in_encoding(text, encoding);
  if (bytes) write(*bytes);
  return {{"fits", bytes.has_value()}};
}

Json answer_about(const std::string& about, const OpenText& text, const Json& question,
                  const OpenText::TextSink& write) {
  if (about == "characters") return write_characters(text, write);
  if (about == "game") return {{"game", tree_at(text, question.at("at"))}};
  if (about == "remedies") return remedies_at(text, question.at("at"), question.at("rule"));
  if (about == "fix") return json_of(text.safe_fixes());
  if (about == "format") return json_of(text.formatting());
  if (about == "repair") return json_of(text.repair());
  if (about == "fens" || about == "positions" || about == "games") return write_table(text, about, write);
  throw text::Failure("the engine knows no question about " + about);
}

}  // namespace

void add_answer(const Json& question, std::string_view bytes, const OpenText::TextSink& write, Json& answer) {
  const std::string about = question.at("about");
  if (about == "catalogue") return answer.update(catalogue());
  if (about == "bytes") return answer.update(write_bytes(bytes, question.at("encoding"), write));
  if (about == "unpacked") return answer.update(write_unpacked(question, bytes, write));
  const config::Policy policy = policy_of(question.at("choices"), question.at("encoding"));
  const std::string name = question.at("name");
  const auto kind = question.at("isFile").get<bool>() ? OpenText::Kind::bytes : OpenText::Kind::characters;
  const OpenText text(name, name, bytes, kind, policy);
  if (about == "review") return add_review(text, answer);
  answer = answer_about(about, text, question, write);
}

}  // namespace pgnlint::web

#include "server/features.hpp"

#include "editing/remedy_titles.hpp"
#include "text/phrase.hpp"

namespace pgnlint::cli::server {
namespace {

using text::phrase;

// The protocol's numbers.
constexpr int error_severity = 1;
constexpr int warning_severity = 2;
constexpr int information_severity = 3;
constexpr int event_symbol = 24;

Json position_of(Place place) { return {{"line", place.line}, {"character", place.character}}; }

Json range_of(ByteRange bytes, const EditorText& text) {
  Json start = position_of(text.place_of(bytes.begin));
  return {{"start", std::move(start)}, {"end", position_of(text.place_of(bytes.end))}};
}

Json text_edits_of(const std::vector<Edit>& edits, const EditorText& text) {
  Json list = Json::array();
  for (const Edit& edit : edits) list.push_back({{"range", range_of(edit.bytes, text)}, {"newText", edit.replacement}});
  return list;
}

Json diagnostic_of(const Finding& finding, const EditorText& text, const std::string& uri) {
  std::string message = finding.message;
  for (const std::string& note : finding.notes) message += '\n' + note;
  Json related = Json::array();
  for (const RelatedPlace& place : finding.related) {
    const std::size_t line_start = text.offset_of({place.start.line - 1, 0});
    const ByteRange bytes = place.bytes.end > 0 ? place.bytes : ByteRange{line_start, line_start};
    related.push_back({{"location", {{"uri", uri}, {"range", range_of(bytes, text)}}}, {"message", place.message}});
  }
  return {{"range", range_of(finding.bytes, text)},
          {"severity", finding.severity == Severity::error ? error_severity : warning_severity},
          {"code", finding.rule},
          {"source", "pgnlint"},
          {"message", message},
          {"relatedInformation", related}};
}

std::string title_of_fix(const Fix& fix, const EditorText& text) {
  std::vector<std::string> old_texts;
  for (const Edit& edit : std::span(fix.edits).first(std::min(fix.edits.size(), findings::most_named_edits)))
    old_texts.emplace_back(std::string_view(text.bytes()).substr(edit.bytes.begin, edit.bytes.end - edit.bytes.begin));
  return editing::fix_title(fix, old_texts);
}

/// Collects the code actions for one request.
class Actions {
 public:
  Actions(OpenFile& file, const Json& parameters)
      : file_(file),
        uri_(parameters.at("textDocument").at("uri")),
        range_{offset_of(parameters.at("range").at("start"), file.text()),
               offset_of(parameters.at("range").at("end"), file.text())},
        kinds_(parameters.value(Json::json_pointer("/context/only"), Json())) {}

  Json list() {
    std::vector<const Finding*> chosen;
    for (const Finding& finding : file_.findings().shown) {
      if (finding.bytes.begin <= range_.end && range_.begin <= finding.bytes.end) chosen.push_back(&finding);
    }
    if (is_wanted("quickfix") && !chosen.empty()) add_quick_fixes(chosen);
    const bool is_asked_for = kinds_.is_array() && is_wanted(fix_all_kind);
    const bool has_safe_fix =
        std::any_of(chosen.begin(), chosen.end(), [](const Finding* each) { return each->fix && each->fix->safe; });
    if (is_asked_for || (has_safe_fix && is_wanted("quickfix")))
      add("Apply all safe fixes in this file", is_asked_for ? fix_all_kind : "quickfix", file_.safe_fixes());
    return std::move(actions_);
  }

 private:
  bool is_wanted(std::string_view kind) const {
    return !kinds_.is_array() || std::any_of(kinds_.begin(), kinds_.end(), [&](const Json& wanted) {
      return (std::string(kind) + '.').starts_with(wanted.get<std::string>() + '.');
    });
  }

  void add(const std::string& title, std::string_view kind, const std::vector<Edit>& edits,
           const Finding* cause = nullptr, bool is_preferred = false) {
    if (edits.empty()) return;
    Json action{{"title", title}, {"kind", kind}, {"isPreferred", is_preferred}};
    action["edit"]["changes"][uri_] = text_edits_of(edits, file_.text());
    if (cause != nullptr) action["diagnostics"].push_back(diagnostic_of(*cause, file_.text(), uri_));
    actions_.push_back(std::move(action));
  }

  /// Suggestions and suppressions are those of the first finding's game.
  void add_quick_fixes(const std::vector<const Finding*>& chosen) {
    editing::Inquiry inquiry{.at = chosen.front()->bytes.begin, .wants_suggestions = true};
    for (const Finding* finding : chosen) {
      if (finding->fix && !finding->fix->edits.empty())
        add(title_of_fix(*finding->fix, file_.text()), "quickfix", finding->fix->edits, finding, finding->fix->safe);
      auto& rules = inquiry.rules_to_disable;
      if (finding->game && finding->game == chosen.front()->game &&
          std::find(rules.begin(), rules.end(), finding->rule) == rules.end())
        rules.push_back(finding->rule);
    }
    const auto found = file_.inspect(inquiry).game.value_or(editing::Inspection::OfGame());
    for (const Finding& searched : found.findings_with_suggestions) {
      const auto cause = std::find_if(chosen.begin(), chosen.end(), [&](const Finding* each) {
        return each->bytes == searched.bytes && each->rule == searched.rule;
      });
      if (cause == chosen.end()) continue;
      for (const Suggestion& each : searched.suggestions)
        add(editing::suggestion_title(each), "quickfix", {{.replacement = each.replacement, .bytes = each.bytes}},
            *cause);
    }
    for (const auto& [rule, fix] : found.suppressions)
      add(phrase("Disable {} for this game", rule), "quickfix", fix.edits);
  }

  OpenFile& file_;
  std::string uri_;
  ByteRange range_;
  Json kinds_;
  Json actions_ = Json::array();
};

}  // namespace

Client Client::of(const Json& capabilities) {
  const auto at = [&](const char* path) {
    const Json::json_pointer pointer(path);
    return capabilities.contains(pointer) ? capabilities[pointer] : Json();
  };
  Client client{.takes_code_actions = at("/textDocument/codeAction/codeActionLiteralSupport").is_object(),
                .applies_edits = at("/workspace/applyEdit") == true,
                .registers_formatting = at("/textDocument/formatting/dynamicRegistration") == true,
                .takes_symbol_tree = at("/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport") == true};
  for (const Json& format : at("/textDocument/hover/contentFormat")) {  // The one that it likes best comes first.
    if (client.hover_format.empty() && (format == "markdown" || format == "plaintext")) client.hover_format = format;
  }
  return client;
}

std::size_t offset_of(const Json& position, const EditorText& text) {
  return text.offset_of({position.at("line").get<std::size_t>(), position.at("character").get<std::size_t>()});
}

Json diagnostics_of(OpenFile& file, const std::string& uri) {
  const Findings& findings = file.findings();
  Json list = Json::array();
  for (const Finding& finding : findings.shown) list.push_back(diagnostic_of(finding, file.text(), uri));
  if (findings.others > 0) {
    list.push_back({{"range", list.back().at("range")},
                    {"severity", information_severity},
                    {"source", "pgnlint"},
                    {"message", phrase("{} after this one, which `pgnlint check` lists",
                                       text::counted(findings.others, "more finding"))}});
  }
  return list;
}

Json code_actions_of(OpenFile& file, const Json& parameters, const Client& client) {
  Json actions = client.takes_code_actions || client.applies_edits ? Actions(file, parameters).list() : Json::array();
  for (Json& action : actions) {
    if (!client.takes_code_actions)
      action = {{"title", action["title"]}, {"command", apply_command}, {"arguments", Json::array({action["edit"]})}};
  }
  return actions;
}

Json formatting_of(OpenFile& file, const Json& /*parameters*/, const Client& /*client*/) {
  return text_edits_of(file.formatting(), file.text());
}

Json hover_of(OpenFile& file, const Json& parameters, const Client& client) {
  const auto game = file.inspect({.at = offset_of(parameters.at("position"), file.text()), .wants_hover = true}).game;
  if (!game || !game->hover) return nullptr;
  const auto& move = game->hover;
  const std::string plain = phrase("{}\n{}{}", move->caption, move->board, move->fen);
  const Json contents = {
      {client.hover_format.empty() ? "language" : "kind", client.hover_format.empty() ? "text" : client.hover_format},
      {"value", client.hover_format == "markdown" ? phrase("```text\n{}\n```", plain) : plain}};
  return {{"contents", contents}, {"range", range_of(move->bytes, file.text())}};
}

Json outline_of(OpenFile& file, const Json& parameters, const Client& client) {
  Json list = Json::array();
  for (const editing::GameEntry& game : file.inspect({.wants_outline = true}).outline) {
    Json& symbol =
        list.emplace_back(Json{{"name", phrase("{}: {}", list.size() + 1, game.title)}, {"kind", event_symbol}});
    if (client.takes_symbol_tree) {
      symbol["detail"] = game.detail;
      symbol["range"] = range_of(game.bytes, file.text());
      symbol["selectionRange"] =
          range_of({game.heading.begin, std::min(game.heading.end, game.bytes.end)}, file.text());
    } else {
      symbol["location"] = {{"uri", parameters.at("textDocument").at("uri")},
                            {"range", range_of(game.bytes, file.text())}};
    }
  }
  return list;
}

}  // namespace pgnlint::cli::server

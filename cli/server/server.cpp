#include "server/server.hpp"

#include <map>
#include <set>
#include <utility>

#include "server/features.hpp"
#include "text/phrase.hpp"

namespace pgnlint::cli::server {
namespace {

using namespace std::chrono_literals;

/// Settings are looked at so often. Editors differ too much in how they watch files.
constexpr auto settings_interval = 500ms;

enum class ErrorCode : std::int16_t {
  parse_error = -32700,
  invalid_request = -32600,
  method_not_found = -32601,
  invalid_parameters = -32602,
  internal_error = -32603,
  not_initialized = -32002,
};

struct ProtocolError : std::runtime_error {
  ProtocolError(ErrorCode which, const std::string& message) : std::runtime_error(message), code(which) {}
  ErrorCode code;
};

constexpr std::array<std::string_view, 3> unit_names{"utf-8", "utf-32", "utf-16"};

/// An editor's text may hold half an emoji, which the JSON library refuses. U+FFFD is as wide.
void replace_lone_surrogates(std::string& json) {
  const auto is_half = [&](std::size_t at, std::string_view second_digits) {
    return at + 6 <= json.size() && json[at] == '\\' && json[at + 1] == 'u' &&
           (json[at + 2] == 'd' || json[at + 2] == 'D') && second_digits.find(json[at + 3]) != std::string_view::npos;
  };
  constexpr std::string_view high = "89abAB";
  constexpr std::string_view low = "cdefCDEF";
  for (std::size_t at = json.find('\\'); at != std::string::npos; at = json.find('\\', at + 2)) {
    if (is_half(at, high) && is_half(at + 6, low)) {
      at += 6;
    } else if (is_half(at, high) || is_half(at, low)) {
      json.replace(at + 2, 4, "fffd");
    }
  }
}

class Server {
 public:
  explicit Server(Channel& channel) : channel_(channel) {}

  bool run() {
    while (phase_ != Phase::exited) {
      // Keystrokes that have piled up cost one check.
      if (!channel_.has_input_within(0ms)) {
        do publish();
        while (!channel_.has_input_within(settings_interval));
      }
      if (!take_message()) break;
    }
    return was_shut_down_;
  }

 private:
  enum class Phase : std::uint8_t { starting, running, exited };

  struct Entry {
    OpenFile file;
    Json version;
    bool is_published = false;
    bool has_missed_change = false;  // Then an edit would land in the wrong place.
  };

  void send(Json message) const {
    message["jsonrpc"] = "2.0";
    channel_.send(message.dump(-1, ' ', false, Json::error_handler_t::replace));
  }
  void notify(std::string_view method, Json parameters) const {
    send({{"method", method}, {"params", std::move(parameters)}});
  }
  void request(std::string_view method, Json parameters) {
    send({{"id", ++requests_}, {"method", method}, {"params", std::move(parameters)}});
  }
  void show_error(std::string_view message) const {
    notify("window/showMessage", {{"type", 1}, {"message", text::phrase("pgnlint: {}", message)}});
  }
  void send_error(const Json& id, ErrorCode code, std::string_view message) const {
    send({{"id", id}, {"error", {{"code", static_cast<int>(code)}, {"message", message}}}});
  }

  /// False at the end of the input.
  bool take_message() {
    Json message;
    std::optional<std::string> content;
    try {
      content = channel_.receive();
      if (!content) return false;
      replace_lone_surrogates(*content);
      message = config::parse_json(*content);
    } catch (const text::Failure& failure) {
      for (auto& [uri, entry] : files_)
        entry.has_missed_change |= content && content->find("didChange") != std::string::npos;
      send_error(nullptr, ErrorCode::parse_error, failure.what());
      return true;
    }
    const Json id = message.is_object() ? message.value("id", Json()) : Json();
    const Json* method = message.is_object() ? config::member(message, "method") : nullptr;
    if (method != nullptr && method->is_string() && !id.is_structured()) {
      dispatch(id, method->get<std::string>(), message.value("params", Json::object()));
    } else if (!message.contains("result") && !message.contains("error")) {
      send_error(id.is_structured() ? Json() : id, ErrorCode::invalid_request, "this is no request or notification");
    }
    return true;
  }

  void dispatch(const Json& id, const std::string& method, const Json& parameters) {
    const auto fail = [&](ErrorCode code, std::string_view cause) {
      id.is_null() ? show_error(text::phrase("{}: {}", method, cause)) : send_error(id, code, cause);
    };
    try {
      id.is_null() ? take_notification(method, parameters) : send({{"id", id}, {"result", answer(method, parameters)}});
    } catch (const ProtocolError& error) {
      fail(error.code, error.what());
    } catch (const Json::exception& error) {
      fail(ErrorCode::invalid_parameters, error.what());
    } catch (const std::runtime_error& error) {
      fail(ErrorCode::internal_error, error.what());
    }
  }

  Json answer(const std::string& method, const Json& parameters) {
    if (method == "initialize" && phase_ == Phase::starting) return initialize(parameters);
    if (phase_ == Phase::starting) throw ProtocolError(ErrorCode::not_initialized, "`initialize` must come first");
    if (method == "initialize" || was_shut_down_)
      throw ProtocolError(ErrorCode::invalid_request, "it is too late for this request");
    if (method == "shutdown") {
      was_shut_down_ = true;
      files_.clear();
      return nullptr;
    }
    if (method == "workspace/executeCommand" && parameters.at("command") == apply_command) {
      request("workspace/applyEdit", {{"edit", parameters.at("arguments").at(0)}});
      return nullptr;
    }
    static const std::map<std::string, Json (*)(OpenFile&, const Json&, const Client&)> features{
        {"textDocument/codeAction", code_actions_of},
        {"textDocument/documentSymbol", outline_of},
        {"textDocument/formatting", formatting_of},
        {"textDocument/hover", hover_of}};
    const auto feature = features.find(method);
    if (feature == features.end()) throw ProtocolError(ErrorCode::method_not_found, "no such method: " + method);
    refresh_projects();
    Entry& entry = entry_of(parameters);
    if (entry.has_missed_change)
      throw ProtocolError(ErrorCode::invalid_request, "a change to this file was lost: close it and open it again");
    Json result = feature->second(entry.file, parameters, client_);
    if (const std::string notice = entry.file.take_notice(); !notice.empty()) show_error(notice);
    return result;
  }

  Json initialize(const Json& parameters) {
    const Json offered = parameters.value(Json::json_pointer("/capabilities/general/positionEncodings"), Json::array());
    for (const Unit unit : {Unit::utf32, Unit::utf8}) {
      if (std::find(offered.begin(), offered.end(), unit_names[index_of(unit)]) != offered.end()) unit_ = unit;
    }
    phase_ = Phase::running;
    client_ = Client::of(parameters.value("capabilities", Json::object()));
    constexpr int incremental = 2;
    Json offer{{"positionEncoding", unit_names[index_of(unit_)]},
               {"textDocumentSync", {{"openClose", true}, {"change", incremental}}},
               {"codeActionProvider", client_.applies_edits},
               {"documentFormattingProvider", !client_.registers_formatting},
               {"documentSymbolProvider", true},
               {"hoverProvider", true}};
    if (client_.takes_code_actions) {
      offer["codeActionProvider"] = {{"codeActionKinds", Json::array({"quickfix", fix_all_kind})}};
    } else if (client_.applies_edits) {
      offer["executeCommandProvider"]["commands"].push_back(apply_command);
    }
    return {{"serverInfo", {{"name", "pgnlint"}, {"version", PGNLINT_VERSION}}}, {"capabilities", offer}};
  }

  void take_notification(const std::string& method, const Json& parameters) {
    if (method == "exit") phase_ = Phase::exited;
    if (phase_ != Phase::running || was_shut_down_) return;
    if (method == "initialized" && client_.registers_formatting) offer_formatting();
    if (method == "textDocument/didOpen") open(parameters.at("textDocument"));
    if (method == "textDocument/didChange") change(entry_of(parameters), parameters);
    if (method == "textDocument/didClose") close(parameters.at("textDocument").at("uri"));
  }

  /// For PGN alone: a second formatter of Markdown or HTML would stop an editor's own.
  void offer_formatting() {
    const Json files = Json::array({{{"language", "pgn"}}, {{"pattern", "**/*.{pgn,PGN}"}}});
    const Json offer{{"id", "formatting"},
                     {"method", "textDocument/formatting"},
                     {"registerOptions", {{"documentSelector", files}}}};
    request("client/registerCapability", {{"registrations", Json::array({offer})}});
  }

  Entry& entry_of(const Json& parameters) {
    const auto found = files_.find(parameters.at("textDocument").at("uri"));
    if (found == files_.end()) throw ProtocolError(ErrorCode::invalid_parameters, "this file is not open");
    return found->second;
  }

  void open(const Json& document) {
    const std::string uri = document.at("uri");
    const std::string language = document.value("languageId", "pgn");
    const input::Path path = path_of(uri);
    const Project& project = projects_.try_emplace(path.parent_path(), path.parent_path()).first->second;
    Entry entry{{path, language, EditorText(document.at("text"), unit_), project}, document.value("version", Json())};
    files_.erase(uri);
    files_.emplace(uri, std::move(entry));
  }

  static void change(Entry& entry, const Json& parameters) {
    entry.is_published = false;
    bool was_behind = std::exchange(entry.has_missed_change, true);
    entry.version = parameters.at("textDocument").value("version", Json());
    const EditorText& text = entry.file.text();
    for (const Json& edit : parameters.at("contentChanges")) {
      const Json* range = config::member(edit, "range");
      was_behind = was_behind && range != nullptr;
      entry.file.replace(range != nullptr ? offset_of(range->at("start"), text) : 0,
                         range != nullptr ? offset_of(range->at("end"), text) : text.bytes().size(),
                         edit.at("text").get<std::string>());
    }
    entry.has_missed_change = was_behind;
  }

  void close(const std::string& uri) {
    files_.erase(uri);
    notify("textDocument/publishDiagnostics", {{"uri", uri}, {"diagnostics", Json::array()}});
  }

  void refresh_projects() {
    std::erase_if(projects_, [&](const auto& project) {
      return std::none_of(files_.begin(), files_.end(),
                          [&](const auto& each) { return &each.second.file.project() == &project.second; });
    });
    std::set<std::string> troubles;
    for (auto& [folder, project] : projects_) {
      const bool has_changed = project.refresh();
      if (const auto& trouble = project.trouble();
          trouble && troubles.insert(*trouble).second && !told_troubles_.contains(*trouble))
        show_error(*trouble);
      for (auto& [uri, entry] : files_) {
        if (!has_changed || &entry.file.project() != &project) continue;
        entry.file.forget_findings();
        entry.is_published = false;
      }
    }
    told_troubles_ = std::move(troubles);
  }

  void publish() {
    refresh_projects();
    for (auto& [uri, entry] : files_) {
      if (std::exchange(entry.is_published, true)) continue;
      Json parameters{{"uri", uri}, {"diagnostics", Json::array()}};
      if (entry.version.is_number()) parameters["version"] = entry.version;
      try {
        parameters["diagnostics"] = diagnostics_of(entry.file, uri);
      } catch (const text::Failure& failure) {
        const Json start{{"line", 0}, {"character", 0}};
        parameters["diagnostics"].push_back({{"range", {{"start", start}, {"end", start}}},
                                             {"severity", 1},
                                             {"source", "pgnlint"},
                                             {"message", failure.what()}});
      }
      notify("textDocument/publishDiagnostics", std::move(parameters));
    }
  }

  Channel& channel_;
  Client client_;
  std::uint64_t requests_ = 0;
  Phase phase_ = Phase::starting;
  bool was_shut_down_ = false;
  Unit unit_ = Unit::utf16;
  std::set<std::string> told_troubles_;
  std::map<input::Path, Project> projects_;  // By folder.
  std::map<std::string, Entry> files_;       // By URI.
};

}  // namespace

bool serve(Channel& channel) { return Server(channel).run(); }

}  // namespace pgnlint::cli::server

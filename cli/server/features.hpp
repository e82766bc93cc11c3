#pragma once

#include "config/json.hpp"
#include "server/open_file.hpp"

// The protocol's answers about one file. They throw the JSON library's exceptions for parameters that do not fit.
namespace pgnlint::cli::server {

using config::Json;

inline constexpr std::string_view fix_all_kind = "source.fixAll.pgnlint";

inline constexpr std::string_view apply_command = "pgnlint.applyEdit";

/// What the editor has said that it understands.
struct Client {
  bool takes_code_actions = false;  // Else it gets commands, if it applies a server's edits.
  bool applies_edits = false;
  bool registers_formatting = false;
  bool takes_symbol_tree = false;
  std::string hover_format{};  // Empty for the protocol's oldest form.

  static Client of(const Json& capabilities);
};

std::size_t offset_of(const Json& position, const EditorText& text);

Json diagnostics_of(OpenFile& file, const std::string& uri);
Json code_actions_of(OpenFile& file, const Json& parameters, const Client& client);
Json formatting_of(OpenFile& file, const Json& parameters, const Client& client);
Json hover_of(OpenFile& file, const Json& parameters, const Client& client);
Json outline_of(OpenFile& file, const Json& parameters, const Client& client);

}  // namespace pgnlint::cli::server

#pragma once

#include "config/json.hpp"
#include "server/open_file.hpp"

// The protocol's answers about one file. They throw the JSON library's exceptions for parameters that do not fit.
namespace pgnlint::cli::server {

using config::Json;

inline constexpr std::string_view fix_all_kind = "source.fixAll.pgnlint";

std::size_t offset_of(const Json& position, const EditorText& text);

Json diagnostics_of(OpenFile& file, const std::string& uri);
Json code_actions_of(OpenFile& file, const Json& parameters);
Json formatting_of(OpenFile& file, const Json& parameters);
Json hover_of(OpenFile& file, const Json& parameters);
Json outline_of(OpenFile& file, const Json& parameters);

}  // namespace pgnlint::cli::server

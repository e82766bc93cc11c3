#pragma once

#include <nlohmann/json.hpp>

#include "editing/open_text.hpp"

// The engine's values, as src/engine/types.ts declares them.
namespace pgnlint::web {

using Json = nlohmann::json;

Json json_of(Location place);
Json json_of(const std::vector<Edit>& edits);
Json json_of(const findings::Report& report);
Json json_of(const editing::MoveTree& tree);
Json json_of(const editing::Revision& revision);
/// What the search has added to a finding.
Json suggestions_of(const Finding& finding);

}  // namespace pgnlint::web

#pragma once

#include "native/json_forms.hpp"

namespace pgnlint::web {

/// Throws `Failure`, and leaves in `answer` what it has found before the cause.
void add_answer(const Json& question, std::string_view bytes, const editing::OpenText::TextSink& write, Json& answer);

}  // namespace pgnlint::web

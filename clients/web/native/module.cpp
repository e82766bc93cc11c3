// All that JavaScript can call.

#include "native/answers.hpp"
#include "text/failure.hpp"

namespace pgnlint::web {
namespace {

std::string& held_text() {
  static std::string text;
  return text;
}

}  // namespace

extern "C" {

/// Where the caller writes the text that all later questions are about.
char* pgnlint_room_for_text(std::size_t bytes) {
  std::string().swap(held_text());  // So that two huge texts are never held at once.
  held_text().resize(bytes);
  return held_text().data();
}

/// Takes and gives JSON, as src/engine/types.ts declares it. The answer holds until the next call. A text or a table
/// goes to `write` instead, in pieces.
const char* pgnlint_answer(const char* question, void (*write)(const char*, std::size_t)) {
  static std::string text;
  Json answer = Json::object();
  try {
    const auto sink = [write](std::string_view piece) { write(piece.data(), piece.size()); };
    add_answer(Json::parse(question), held_text(), sink, answer);
  } catch (const text::Failure& failure) {
    answer["trouble"] = failure.what();
  } catch (const std::bad_alloc&) {
    answer["trouble"] = "the browser has not enough memory for it";
  }
  text = answer.dump(-1, ' ', false, Json::error_handler_t::replace);
  return text.c_str();
}

}  // extern "C"

}  // namespace pgnlint::web

#include "native/keywords.hpp"

#include "native/arrow_texts.hpp"
#include "native/interpreter.hpp"
#include "text/escape.hpp"
#include "text/failure.hpp"
#include "text/phrase.hpp"

namespace pgnlint::python {
namespace {

namespace nb = nanobind;
using input::HeldText;

std::string_view view_of(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

/// They are copied, for a thread without the lock could not let go of Python's objects.
HeldText copy_of(const nb::tuple& texts, HeldText::Kind kind) {
  const auto copies = std::make_shared<std::vector<std::string>>();
  copies->reserve(texts.size());
  for (const nb::handle each : texts) {
    if (nb::isinstance<nb::str>(each)) {
      PyObject* encoded = PyUnicode_AsEncodedString(each.ptr(), "utf-8", "surrogateescape");
      if (encoded == nullptr) throw nb::python_error();
      copies->emplace_back(view_of(nb::steal<nb::bytes>(encoded)));
    } else if (nb::isinstance<nb::bytes>(each)) {
      copies->emplace_back(view_of(nb::borrow<nb::bytes>(each)));
    } else if (each.is_none()) {
      copies->emplace_back();
    } else {
      throw WrongType(text::phrase("`texts` takes strings or None, but text {} is of the type {}", copies->size() + 1,
                                   nb::inst_name(each).c_str()));
    }
  }
  return {kind, {copies->begin(), copies->end()}, copies};
}

template <typename Struct>
Struct& content_of(nb::handle capsule) {
  auto* content = static_cast<Struct*>(PyCapsule_GetPointer(capsule.ptr(), Struct::capsule_name));
  if (content == nullptr) throw nb::python_error();
  if (content->release == nullptr) throw text::Failure("`texts` has been read already");
  return *content;
}

HeldText column_of(const nb::object& texts) {
  if (nb::hasattr(texts, "__arrow_c_stream__")) {
    const nb::object capsule = texts.attr("__arrow_c_stream__")();
    auto& arrays = content_of<ArrowArrayStream>(capsule);
    const Unlocked unlocked;
    return texts_in(arrays);
  }
  if (!nb::hasattr(texts, "__arrow_c_array__")) return copy_of(nb::tuple(texts), HeldText::Kind::column);
  const nb::tuple capsules(texts.attr("__arrow_c_array__")());
  return texts_in(content_of<ArrowSchema>(capsules[0]), content_of<ArrowArray>(capsules[1]));
}

input::Input held_input_of(const Keywords& keywords, const config::SharedPolicy& policy) {
  const std::string name = keywords.word("stdin_filename").value_or("<text>");
  const auto held = std::make_shared<HeldText>();
  if (keywords.has("texts")) {
    *held = column_of(keywords.object("texts"));
  } else {
    const nb::object text = keywords.object("text");
    *held = copy_of(nb::make_tuple(text),
                    nb::isinstance<nb::str>(text) ? HeldText::Kind::characters : HeldText::Kind::bytes);
  }
  return {.name = name, .path = name, .policy = policy, .held = held};
}

input::Found files_of(const Keywords& keywords, Product product, config::Policies& policies) {
  const input::Search search{.paths = keywords.words("paths"),
                             .standard_input_name = keywords.word("stdin_filename").value_or(""),
                             .takes_positions = product == Product::findings,
                             .excludes_named_paths = keywords.has("force_exclude"),
                             .excludes_standard_input = keywords.has("force_exclude")};
  const Unlocked unlocked;
  input::Found found = find_inputs(search, policies);
  for (input::Input& input : found.inputs) {
    if (!input.error.empty()) throw jobs::UnreadableInput(text::shown_name(input.name) + ": " + input.error);
    input.path = absolute(input.path);  // The working folder may change before the rows are read.
  }
  return found;
}

config::Choices choices_of(const Keywords& keywords) {
  config::Choices choices{.enable = keywords.words("enable"),
                          .disable = keywords.words("disable"),
                          .language = keywords.word("language").value_or(""),
                          .encoding = keywords.word("encoding").value_or(""),
                          .variant = keywords.word("variant").value_or(""),
                          .side = keywords.word("side").value_or(""),
                          .column = keywords.word("column")};
  if (keywords.has("require_tags")) choices.require_tags = keywords.words("require_tags");
  if (keywords.has("between")) choices.between = config::pairs_of(keywords.words("between"));
  if (keywords.has("one_per_line")) choices.one_per_line = true;
  return choices;
}

config::Policies policies_of(const Keywords& keywords, Product product) {
  const auto config = keywords.word("config");
  return config::Policies::fixed(config ? config::read_config(*config) : config::Config(),
                                 {.choices = choices_of(keywords),
                                  .fail_on = config::fail_on_named(keywords.word("fail_on").value_or("error")),
                                  .ignore_variations = keywords.has("ignore_variations"),
                                  .suggest_repairs = product == Product::findings && !keywords.has("no_suggestions")});
}

template <typename Enum>
void choose(const Keywords& keywords, const char* name, const std::vector<std::string>& choices, Enum& chosen) {
  if (const auto word = keywords.word(name)) chosen = static_cast<Enum>(table::index_of_choice(name, choices, *word));
}

}  // namespace

std::optional<std::string> Keywords::word(const char* name) const {
  if (!has(name)) return std::nullopt;
  return std::string(view_of(nb::cast<nb::bytes>(given_[name])));
}

std::vector<std::string> Keywords::words(const char* name) const {
  std::vector<std::string> all;
  if (!has(name)) return all;
  for (const nb::handle each : object(name)) all.emplace_back(view_of(nb::cast<nb::bytes>(each)));
  return all;
}

jobs::Request request_of(const Keywords& keywords, Product product) {
  config::Policies policies = policies_of(keywords, product);
  jobs::Request request{policies.of_working_folder()};
  if (keywords.has("threads")) request.workers = nb::cast<unsigned>(keywords.object("threads"));
  if (keywords.has("paths")) {
    request.found = files_of(keywords, product, policies);
  } else {
    request.found.inputs.push_back(held_input_of(keywords, request.policy));
  }
  return request;
}

table::TableQuery table_query_of(const Keywords& keywords, fields::Subject subject, const config::Policy& policy) {
  table::FenStyle style;
  choose(keywords, "ep", table::en_passant_names(), style.en_passant);
  choose(keywords, "castling", table::castling_names(), style.castling);
  const table::RowOptions rows{.fields = keywords.words("fields"),
                               .partial = keywords.has("partial"),
                               .plies = keywords.word("ply").value_or(""),
                               .per_game = keywords.word("per_game"),
                               .final_only = keywords.has("final"),
                               .variations = keywords.has("variations"),
                               .unique = keywords.has("unique")};
  const table::ChoiceOptions choice{keywords.words("where"), keywords.word("sample"), keywords.word("seed"),
                                    keywords.word("shard"), keywords.word("limit")};
  table::TableQuery query = table::table_query_of(subject, rows, choice, style, keywords.has("ignore_variations"));
  query.plan.warnings_fail = policy.fails(Severity::warning);
  return query;
}

}  // namespace pgnlint::python

#include "native/keywords.hpp"

#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>
#include "input/openings.hpp"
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

input::Input held_input_of(const Keywords& keywords, const std::string& name, const config::SharedPolicy& policy) {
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

input::Found files_of(const Keywords& keywords, const options::RunOptions& run, config::Policies& policies) {
  const input::Search search{
      .paths = keywords.words("paths"),
      .standard_input_name = run.stdin_filename,
      .takes_positions = run.command == options::Command::check || input::is_named_as_positions(run.output),
      .excludes_named_paths = run.force_exclude,
      .excludes_standard_input = run.force_exclude};
  const Unlocked unlocked;
  input::Found found = find_inputs(search, policies);
  for (input::Input& input : found.inputs) {
    if (!input.error.empty()) throw jobs::UnreadableInput(text::shown_name(input.name) + ": " + input.error);
    input.path = absolute(input.path);  // The working folder may change before the rows are read.
  }
  return found;
}

/// Here `check` has no exit status, and only `extract` writes a file.
bool is_keyword(const options::Option& option, options::Command command) {
  if (option.name == "fail-on") return command != options::Command::check;
  return command == options::Command::extract ||
         (option.name != "output" && option.name != "overwrite" && option.name != "unsafe-fixes");
}

std::string keyword_of(const options::Option& option) { return text::replaced(std::string(option.name), "-", "_"); }

}  // namespace

std::vector<std::string> Keywords::words(const char* name) const {
  const nb::object value = object(name);
  if (nb::isinstance<nb::bool_>(value)) return {"true"};
  std::vector<std::string> all;
  for (const nb::handle each : nb::isinstance<nb::bytes>(value) ? nb::make_tuple(value) : value)
    all.emplace_back(view_of(nb::cast<nb::bytes>(each)));
  return all;
}

CallSite Keywords::call_site() const {
  const std::vector<std::string> site = words("site");
  return {site.at(0), std::stoi(site.at(1)), site.at(2)};
}

nb::list keywords_of(options::Command command) {
  nb::list all;
  for (const options::Option* option : options_of(command)) {
    if (is_keyword(*option, command))
      all.append(nb::make_tuple(keyword_of(*option), options::type_names[index_of(option->type)], option->choices(),
                                std::string(option->help)));
  }
  return all;
}

options::RunOptions run_options_of(const Keywords& keywords, options::Command command) {
  options::Given given{text::Spelling::keyword};
  for (const auto& [keyword, value] : keywords.all()) {
    const std::string name = text::replaced(nb::cast<std::string>(keyword), "_", "-");
    if (name != "paths" && name != "text" && name != "texts" && name != "site")
      given.values.emplace(name, keywords.words(nb::cast<const char*>(keyword)));
  }
  return read_run_options(command, std::move(given));
}

config::Policies policies_of(const options::RunOptions& run) {
  return config::Policies::fixed(run.config.empty() ? config::Config() : config::read_config(run.config), run);
}

input::Found inputs_of(const Keywords& keywords, const options::RunOptions& run, config::Policies& policies) {
  if (keywords.has("paths")) return files_of(keywords, run, policies);
  return {{held_input_of(keywords, run.stdin_filename.empty() ? "<text>" : run.stdin_filename,
                         policies.of_working_folder())}};
}

jobs::Request request_of(const Keywords& keywords, const options::RunOptions& run) {
  config::Policies policies = policies_of(run);
  jobs::Request request{policies.of_working_folder(), inputs_of(keywords, run, policies), run.threads};
  if (request.is_small()) request.workers = 1;
  if (run.reads_openings()) read_openings(request.found.inputs, run.needs_openings());
  return request;
}

}  // namespace pgnlint::python

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/unique_ptr.h>
#include <nanobind/stl/vector.h>

#include <map>

#include "native/arrow_export.hpp"
#include "native/exit_watch.hpp"
#include "native/files.hpp"
#include "native/games.hpp"
#include "native/keywords.hpp"
#include "native/raise_tracing.hpp"
#include "native/reading.hpp"
#include "native/requested_schema.hpp"
#include "native/row_lists.hpp"
#include "native/row_stream.hpp"
#include "text/unicode.hpp"

namespace pgnlint::python {
namespace {

namespace nb = nanobind;

/// A reader moves the struct away. If none does, it is released with the capsule.
template <typename Struct>
nb::capsule capsule_of(Struct content) {
  auto* owned = new Owned<Struct>;
  owned->value = content;
  return {owned, Struct::capsule_name, [](void* pointer) noexcept { delete static_cast<Owned<Struct>*>(pointer); }};
}

class Table {
 public:
  Table(const nb::dict& given, bool of_games) {
    const Keywords keywords(given);
    options::RunOptions run = run_options_of(keywords, of_games ? options::Command::games : options::Command::fen);
    jobs::Request request = request_of(keywords, run);
    source_ = std::make_shared<RowSource>(std::move(request), std::move(run), keywords.call_site());
  }

  nb::capsule schema() const { return capsule_of(schema_of(source_->query.plan.columns)); }
  nb::capsule stream(bool ends_at_ctrl_c, nb::handle requested) const {
    if (!requested.is_none()) refuse_other_data(content_of<ArrowSchema>(requested), content_of<ArrowSchema>(schema()));
    return capsule_of(open_stream(source_, ends_at_ctrl_c));
  }
  std::unique_ptr<RowLists> lists() const { return std::make_unique<RowLists>(source_); }
  std::vector<std::string> fields() const {
    std::vector<std::string> names;
    for (const fields::Column& column : source_->query.plan.columns) names.push_back(text::to_utf8(column.name));
    return names;
  }

 private:
  std::shared_ptr<RowSource> source_;
};

nb::list check(const nb::dict& given) {
  const Keywords keywords(given);
  const options::RunOptions run = run_options_of(keywords, options::Command::check);
  const jobs::Request request = request_of(keywords, run);
  std::optional<config::Baseline> baseline;
  if (const std::string path = run.baseline.empty() ? request.policy->baseline() : run.baseline; !path.empty())
    baseline.emplace(path);
  Reading<std::string> reading(
      [&](const auto& put, const std::stop_token& stop) {
        return read_findings(request, std::move(baseline), put, stop);
      },
      keywords.call_site(), request.is_small());
  nb::list blocks;
  while (const auto lines = reading.next()) blocks.append(nb::bytes(lines->data(), lines->size()));
  return blocks;
}

void define(nb::module_& module) {
  nb::set_leak_warnings(false);  // A daemon thread may still hold rows at the exit, and that is no fault.
  nb::register_exception_translator(
      [](const std::exception_ptr& exception, void* /*payload*/) { raise_in_python(exception); });
  nb::module_::import_("atexit").attr("register")(nb::cpp_function(begin_exit));
  module.attr("version") = PGNLINT_VERSION;
  module.def("check", check);
  module.def("trace_raises", trace_raises, nb::arg().none());
  module.def("keywords", [](const std::string& function) {
    using enum options::Command;
    const std::map<std::string, options::Command> commands{
        {"check", check}, {"positions", fen}, {"games", games}, {"read", games}, {"extract", extract}};
    return keywords_of(commands.at(function));
  });

  module.def("table", [](const nb::dict& given, bool of_games) { return Table(given, of_games); });
  nb::class_<Table>(module, "Table", nb::is_final())
      .def("schema", &Table::schema)
      .def("stream", &Table::stream, nb::arg(), nb::arg().none())
      .def("lists", &Table::lists)
      .def("fields", &Table::fields);
  nb::class_<RowLists>(module, "RowLists", nb::is_final()).def("next", &RowLists::next);

  define_games(module);
  define_files(module);
}

}  // namespace
}  // namespace pgnlint::python

NB_MODULE(_native, module) { pgnlint::python::define(module); }  // NOLINT(performance-unnecessary-value-param)

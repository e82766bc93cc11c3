#include "input/new_names.hpp"

#include "fields/normal_forms.hpp"
#include "input/whole_text.hpp"
#include "reader/read_table.hpp"
#include "text/escape.hpp"
#include "text/failure.hpp"
#include "text/file_kind.hpp"
#include "text/line_ends.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace pgnlint::input {

namespace {

/// A new name that has a new name of its own gets that. Names that go round, as two that are swapped do, take one step.
fields::NewNames with_chains_followed(const fields::NewNames& names) {
  constexpr int longest_chain = 16;
  fields::NewNames followed = names;
  for (auto& [name, new_name] : followed) {
    const std::string* last = &new_name;
    for (int step = 0; step < longest_chain; ++step) {
      const auto next = names.find(fields::as_it_looks(*last));
      if (next == names.end() || next->second == *last) {
        new_name = *last;
        break;
      }
      last = &next->second;
    }
  }
  return followed;
}

}  // namespace

fields::NewNames read_new_names(const Path& path) {
  using reader::Separator;
  const std::string table = text::to_utf8(read_whole_text(path));
  // A name has a comma of its own, so only a file that says that it is CSV is split there.
  const Separator separator = table.find('\t') != std::string::npos        ? Separator::tab
                              : table.find(';') != std::string::npos       ? Separator::semicolon
                              : text::has_extension(path.string(), ".csv") ? Separator::comma
                                                                           : Separator::tab;
  fields::NewNames names;
  reader::Row row;
  for (std::string_view rest = table; !rest.empty(); rest.remove_prefix(row.text.size())) {
    const auto refuse = [&](std::string_view cause) {
      throw text::Failure(text::phrase("{}:{}: {}", text::shown_name(config::name_of(path)),
                                       text::count_line_ends({table.data(), rest.data()}) + 1, cause));
    };
    read_row(rest, separator, row);
    while (!row.cells.empty() && row.cells.back().value().empty()) row.cells.pop_back();
    if (row.cells.empty() || trim(row.text).starts_with('#')) continue;
    const std::string name = fields::as_it_looks(row.cells.front().value());
    const std::string new_name = row.cells.back().value();
    if (row.cells.size() != 2 || name.empty() || new_name.find_first_of("\r\n") != std::string::npos)
      refuse(
          "a row needs a player's name, a tab, and what to write for it; in a `.csv` file, put a name with a comma in "
          "quotes");
    if (names.emplace(name, new_name).first->second != new_name)
      refuse(text::backticked(name) + " already has another new name");
  }
  return with_chains_followed(names);
}

}  // namespace pgnlint::input

#include "native/requested_schema.hpp"

#include <string_view>

#include "text/failure.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace pgnlint::python {
namespace {

std::string_view kind_of(const ArrowSchema& field) {
  const std::string_view format = field.dictionary != nullptr ? field.dictionary->format : field.format;
  if (format == "b") return "booleans";
  if (format == "+m") return "maps";
  if (format.starts_with("+l") || format.starts_with("+L") || format.starts_with("+w") || format.starts_with("+v"))
    return "lists";
  if (format.find_first_of("uUzZv") == 0) return "texts";
  return format.find_first_of("cCsSiIlLefgd") == 0 ? "numbers" : "another type";
}

}  // namespace

void refuse_other_data(const ArrowSchema& requested, const ArrowSchema& ours) {
  using text::backticked, text::phrase;
  if (requested.n_children != ours.n_children) {
    throw text::Failure(phrase("the requested schema has {}, and the rows have {}: choose them with `fields=`",
                               text::counted(static_cast<std::uint64_t>(requested.n_children), "field"),
                               ours.n_children));
  }
  for (std::int64_t i = 0; i < ours.n_children; ++i) {
    const ArrowSchema& asked = *requested.children[i];
    const ArrowSchema& field = *ours.children[i];
    const std::string_view name = asked.name != nullptr ? asked.name : "";
    if (name != field.name)
      throw text::Failure(
          phrase("the requested schema has {} where the rows have {}", backticked(name), backticked(field.name)));
    if (kind_of(asked) != kind_of(field))
      throw text::Failure(phrase("{} holds {}, but the requested schema asks for {}", backticked(name), kind_of(field),
                                 kind_of(asked)));
  }
}

}  // namespace pgnlint::python

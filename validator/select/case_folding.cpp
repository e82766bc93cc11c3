#include "select/case_folding.hpp"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

namespace pgnlint::select {

std::string case_folded(std::string_view utf8) {
  utf8proc_uint8_t* folded = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(utf8.data()), static_cast<utf8proc_ssize_t>(utf8.size()),
                   &folded, static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE));
  const std::unique_ptr<void, decltype(&std::free)> owner(folded, std::free);
  if (size < 0) throw std::bad_alloc();
  return {reinterpret_cast<const char*>(folded), static_cast<std::size_t>(size)};
}

}  // namespace pgnlint::select

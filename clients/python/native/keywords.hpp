#pragma once

#include <nanobind/nanobind.h>

#include "jobs/request.hpp"

namespace pgnlint::python {

/// A call's keywords as `pgnlint._options` leaves them: a flag is `True`, and any other value is bytes as on a command
/// line, or a list of them. One that was not given is missing.
class Keywords {
 public:
  explicit Keywords(nanobind::dict given) : given_(std::move(given)) {}

  bool has(const char* name) const { return given_.contains(name); }
  nanobind::object object(const char* name) const { return given_[name]; }
  std::optional<std::string> word(const char* name) const;
  std::vector<std::string> words(const char* name) const;

 private:
  nanobind::dict given_;
};

enum class Product : std::uint8_t { findings, rows };

jobs::Request request_of(const Keywords& keywords, Product product);
table::TableQuery table_query_of(const Keywords& keywords, fields::Subject subject, const config::Policy& policy);

}  // namespace pgnlint::python

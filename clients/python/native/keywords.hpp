#pragma once

#include <nanobind/nanobind.h>

#include "jobs/request.hpp"
#include "native/interpreter.hpp"
#include "text/failure.hpp"

namespace pgnlint::python {

/// A call's keywords as `pgnlint._options` leaves them: a flag is `True`, and any other value is bytes as on a command
/// line, or a list of them. One that was not given is missing.
class Keywords {
 public:
  explicit Keywords(nanobind::dict given) : given_(std::move(given)) {}

  bool has(const char* name) const { return given_.contains(name); }
  nanobind::object object(const char* name) const { return given_[name]; }
  std::vector<std::string> words(const char* name) const;
  CallSite call_site() const;
  const nanobind::dict& all() const { return given_; }

 private:
  nanobind::dict given_;
};

/// Of one of Arrow's capsules.
template <typename Struct>
Struct& content_of(nanobind::handle capsule) {
  auto* content = static_cast<Struct*>(PyCapsule_GetPointer(capsule.ptr(), Struct::capsule_name));
  if (content == nullptr) throw nanobind::python_error();
  if (content->release == nullptr) throw text::Failure("this Arrow object has been read already");
  return *content;
}

/// Each option's keyword, type, choices and help, for `pgnlint._options`.
nanobind::list keywords_of(options::Command command);
options::RunOptions run_options_of(const Keywords& keywords, options::Command command);
config::Policies policies_of(const options::RunOptions& run);
input::Found inputs_of(const Keywords& keywords, const options::RunOptions& run, config::Policies& policies);
jobs::Request request_of(const Keywords& keywords, const options::RunOptions& run);

}  // namespace pgnlint::python

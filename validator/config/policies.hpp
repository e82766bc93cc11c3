#pragma once

#include <map>
#include <memory>

#include "config/policy.hpp"

namespace pgnlint::config {

using SharedPolicy = std::shared_ptr<const Policy>;

/// Which configuration holds for each file of a run. Its functions throw `Failure` for one that cannot be read.
class Policies {
 public:
  /// This one holds for every file.
  static Policies fixed(Config config, const Overrides& overrides);
  /// Each file takes the nearest pgnlint.toml above it, and else the working folder's.
  static Policies nearest(const Overrides& overrides);

  const SharedPolicy& of_working_folder() const { return working_; }
  /// That of the files that stand in it.
  SharedPolicy of_folder(const Path& folder);
  SharedPolicy of_file(const Path& file);

 private:
  Policies(Config working, const Overrides& overrides, bool searches);

  Overrides overrides_;
  SharedPolicy working_;
  bool searches_;
  std::map<Path, SharedPolicy> by_folder_;
};

}  // namespace pgnlint::config

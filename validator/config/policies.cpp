#include "config/policies.hpp"

namespace pgnlint::config {

Policies::Policies(Config working, const Overrides& overrides, bool searches)
    : overrides_(overrides), working_(std::make_shared<Policy>(std::move(working), overrides)), searches_(searches) {}

Policies Policies::fixed(Config config, const Overrides& overrides) { return {std::move(config), overrides, false}; }

Policies Policies::nearest(const Overrides& overrides) {
  const std::optional<Path> path = nearest_config_path();
  Policies policies(path ? read_config(*path) : Config(), overrides, true);
  policies.by_folder_[policies.working_->config().folder] = policies.working_;
  return policies;
}

SharedPolicy Policies::of_folder(const Path& folder) {
  if (!searches_) return working_;
  const Path start = plain_absolute(folder);
  SharedPolicy& policy = by_folder_[start];
  if (policy) return policy;
  const std::optional<Path> path = nearest_config_path(start);
  if (!path) return policy = working_;
  SharedPolicy& shared = by_folder_[plain_absolute(*path).parent_path()];
  if (!shared) shared = std::make_shared<Policy>(read_config(*path), overrides_);
  return policy = shared;
}

SharedPolicy Policies::of_file(const Path& file) {
  return searches_ ? of_folder(plain_absolute(file).parent_path()) : working_;
}

}  // namespace pgnlint::config

#include "server/project.hpp"

#include "text/failure.hpp"

namespace pgnlint::cli::server {

Project::Stamps Project::stamps_now() const {
  const auto path = config::nearest_config_path(folder_);
  return {path ? input::stamp_of(*path) : std::nullopt,
          policy_.baseline().empty() ? std::nullopt : input::stamp_of(policy_.baseline())};
}

void Project::read() {
  // The search is left until somebody asks for a game's remedies, so that typing stays quick.
  const config::Overrides overrides{.suggest_repairs = false};
  const Stamps before = stamps_now();
  policy_ = {{}, overrides};
  baseline_.reset();
  trouble_.reset();
  try {
    if (const auto path = config::nearest_config_path(folder_)) policy_ = {config::read_config(*path), overrides};
    if (!policy_.baseline().empty()) baseline_.emplace(policy_.baseline());
  } catch (const text::Failure& failure) {
    trouble_ = failure.what();
  }
  stamps_ = {before.config, stamps_now().baseline};
}

bool Project::refresh() {
  if (stamps_now() == stamps_) return false;
  read();
  return true;
}

}  // namespace pgnlint::cli::server

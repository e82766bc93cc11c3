#pragma once

#include <deque>
#include <functional>
#include <map>
#include <string>
#include <utility>

#include "tree/merger.hpp"

namespace pgnlint::jobs {

/// One merged game for each start position, in the order in which they were met.
class MergedGames {
 public:
  /// Throws `std::length_error` once a game has grown too large to be written.
  void add(const tree::GameTree& game);
  std::size_t size() const { return mergers_.size(); }
  /// It is empty after that.
  void drain(const std::function<void(const tree::GameTree&)>& visit);

 private:
  std::map<std::pair<Variant, std::string>, std::size_t> by_start_;
  std::deque<tree::Merger> mergers_;
};

}  // namespace pgnlint::jobs

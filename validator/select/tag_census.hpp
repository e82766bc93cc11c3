#pragma once

#include <set>
#include <string>
#include <vector>

#include "game/game.hpp"

namespace pgnlint::select {

/// The names of the tags that games had.
struct SeenTags {
  bool has_game = false;
  std::set<std::string, std::less<>> names{};

  void take(SeenTags& later);
  /// A message for each of the wanted tags that no game had.
  std::vector<std::string> complaints(const std::vector<std::string>& wanted, bool has_seen_all) const;
};

/// One worker's look at the tags. It ends once each of the wanted ones has been seen, which is mostly at the first
/// game.
class TagCensus {
 public:
  explicit TagCensus(std::vector<std::string> wanted) : unseen_(std::move(wanted)) {}

  bool has_ended() const { return unseen_.empty(); }
  /// Adds to `news` the names that it has not yet told of.
  void take(const game::Game& game, SeenTags& news);

 private:
  void take(std::string_view name, SeenTags& news);

  std::vector<std::string> unseen_;
  std::set<std::string, std::less<>> told_;
};

}  // namespace pgnlint::select

#pragma once

#include <vector>

#include "chess/move.hpp"
#include "repair/slip_weights.hpp"

namespace pgnlint::repair {

/// How a line accounts for one column, or for a ply that has none.
struct Decision {
  enum class Kind : std::uint8_t { played, not_played, not_written };

  Kind kind = Kind::played;
  chess::Move move{};
  std::uint16_t column = 0;  // For a ply that is not written, the one after it.
  std::int16_t slip_cost = 0;

  bool is_slip() const { return slip_cost >= slip::other_piece; }
};

/// A legal game that accounts for every column.
struct Line {
  Cost cost = 0;
  std::vector<Decision> steps{};
};

/// All the lines that a search has kept. Those that reach one position share what follows.
class Lattice {
 public:
  using Junction = std::uint32_t;
  static constexpr Junction start = 0;

  Junction add_junction() { return junction_count_++; }
  /// All steps into a junction must come before any out of it.
  void add_step(Junction from, Junction to, Cost cost, const Decision& step) {
    links_.push_back({from, to, cost, step});
  }
  void add_end(Junction junction) { ends_.push_back(junction); }

  /// Finds the best ways to and from each junction, with each slip dearer by `surcharge`. It must come before
  /// `best_lines`, and may be repeated.
  void weigh(Cost surcharge);
  /// The best line, and then the best through each step that no line before it takes, up to `margin` more. Only steps
  /// up to `last_column` count.
  std::vector<Line> best_lines(Cost margin, std::size_t most, std::size_t last_column) const;

 private:
  static constexpr std::uint32_t no_link = ~0U;

  struct Link {
    Junction from;
    Junction to;
    Cost cost;
    Decision step;
  };
  struct Best {
    Cost cost_before = impossible;
    Cost cost_after = impossible;
    std::uint32_t link_before = no_link;
    std::uint32_t link_after = no_link;
  };

  Cost cost_of(const Link& link) const { return link.cost + (link.step.is_slip() ? surcharge_ : 0); }
  Cost cost_through(const Link& link) const;
  Line line_through(std::uint32_t link) const;

  Junction junction_count_ = 1;
  std::vector<Link> links_;
  std::vector<Junction> ends_;
  Cost surcharge_ = 0;
  std::vector<Best> junctions_;
};

}  // namespace pgnlint::repair

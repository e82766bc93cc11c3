#pragma once

#include "stream/lint_job.hpp"

namespace pgnlint::stream {

/// A game, as an editor's outline lists it.
struct GameEntry {
  ByteRange bytes{};
  ByteRange heading{};
  std::string title{};
  std::string detail{};
};

/// A move with the position after it, or before it if it is not legal.
struct ShownMove {
  ByteRange bytes{};
  std::string caption{};
  std::string board{};
  std::string fen{};
};

/// What an editor wants to know of a text, beside its findings.
struct Inquiry {
  bool wants_outline = false;
  std::optional<std::uint64_t> move_at{};  // Offsets in the text.
  std::optional<std::uint64_t> game_at{};
  std::vector<std::string> rules_to_disable{};  // In that game.
};

struct Inspection {
  std::vector<GameEntry> outline{};
  std::optional<ShownMove> move{};
  // Of the game that was asked for:
  ByteRange game_bytes{};
  std::vector<Finding> findings_with_suggestions{};
  std::vector<std::pair<std::string, Fix>> suppressions{};  // By rule.

  /// It is of one text that is in memory, and so never handed on in parts.
  static std::size_t weight() { return 0; }
  void clear() { *this = {}; }
  void take(Inspection& later);
};

class InspectTask : public TaskDefaults {
 public:
  using Product = Inspection;

  explicit InspectTask(Inquiry inquiry) : inquiry_(std::move(inquiry)) {}

  void begin_part(const Part& part) { part_ = &part; }
  void take_section(const lint::JudgedGame& game, const Workplace<Inspection>& place);

 private:
  ByteRange bytes_of(Span span, const lint::JudgedGame& game) const;
  std::optional<ShownMove> move_at(std::uint64_t offset, const lint::JudgedGame& game) const;
  void find_remedies(const lint::JudgedGame& game, Inspection& found) const;

  Inquiry inquiry_;
  const Part* part_ = nullptr;
};

}  // namespace pgnlint::stream

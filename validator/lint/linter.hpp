#pragma once

#include <functional>
#include <utility>

#include "collection/match.hpp"
#include "findings/reporter.hpp"
#include "game/game.hpp"
#include "lint/settings.hpp"

namespace pgnlint::lint {

/// Whole sections of a text. What stands around them tells where lines start, and whether the file ends.
struct Passage {
  std::string_view text;
  std::size_t begin = 0;
  std::size_t end = text.size();
  bool breaks_off = false;      // A failed read ends the text, so half a game there is no game.
  bool follows_result = false;  // The last game before it has one.
  std::uint64_t games_before = 0;
  std::optional<std::uint64_t> number{};         // That of all its games, where texts are counted and not games.
  std::span<const collection::Match> matches{};  // Of its games with earlier ones, in their order.
};

/// A section's record, with its place and its verdict.
struct JudgedGame : game::Game {
  std::size_t offset = 0;    // In the passage's text.
  std::uint64_t number = 0;  // From 1, after the games before the passage.
  bool is_valid = true;
  const findings::Rule* first_error = nullptr;  // Also one that is disabled.
  std::uint64_t warnings = 0;
  std::span<const collection::Match> matches{};  // With earlier games.
  const Settings* settings = nullptr;

  /// Finds its faults once more. It must have been replayed.
  void for_each_fault(const findings::FaultSink& sink) const;
};

/// Whether a fault of a file's last game, which has no result, is a sign that the file was cut short.
bool shows_cut(const findings::Fault& fault, const game::Game& game);

/// How much of a game's record is filled: its section and number, its tags, its play, or its verdict too.
enum class Stage : std::uint8_t { read, tagged, replayed, judged };

/// Which games a listener is told of. One that is turned down costs only the stages up to there.
struct Choice {
  /// Is asked after each stage up to the last, until it says no.
  std::function<bool(const JudgedGame&, Stage)> holds{};
  Stage last_stage = Stage::read;
};

class Linter;

/// A section's record, on loan from the linter. A rewrite reads its new text with the same linter, so that a huge game
/// never has two records, and it gets the linter only in exchange for the loan. Pass the loan on, and no reference into
/// it: clang-tidy then refuses a use after that.
class RecordLoan {
 public:
  RecordLoan(RecordLoan&& other) noexcept : linter_(std::exchange(other.linter_, nullptr)) {}
  ~RecordLoan();

  const JudgedGame& operator*() const;
  const JudgedGame* operator->() const { return &**this; }
  // NOLINTNEXTLINE(google-explicit-constructor): most listeners only read.
  operator const JudgedGame&() const { return **this; }
  /// Without tags and tokens, and so it outlives the record.
  reader::Section bare_section() const;
  Linter& give_up() &&;

 private:
  friend Linter;
  explicit RecordLoan(Linter& linter);

  Linter* linter_;
};

using FaultListener = std::function<void(const findings::Fault&, const JudgedGame&)>;

/// Is told of a passage in file order. What it gets holds until it returns.
struct Listener {
  /// A section's faults come before the section, and so before its verdict.
  FaultListener on_fault{};
  std::function<void(RecordLoan)> on_section{};  // Also for what stands between games.
  /// Only the section of such a game is sure to be filled, unless it has no result.
  std::function<void(const JudgedGame&)> on_unchosen{};
};

/// The memory that such a section has taken is given back after it.
inline constexpr std::size_t huge_section_bytes = std::size_t{4} << 20U;

/// The one driver: reads each section, chooses, replays and judges. It keeps its buffers, so a sound game allocates
/// nothing.
class Linter {
 public:
  /// Returns how many games the passage has, chosen or not.
  std::uint64_t lint(const Passage& passage, const Settings& settings, const Listener& listener,
                     const Choice& choice = {});
  /// Free for other work between two passages.
  reader::SectionReader& reader() { return reader_; }

 private:
  friend RecordLoan;

  /// Returns whether the section is chosen. What stands between games always is.
  bool record(const Settings& settings, const Choice& choice);
  void pass_verdict(const Settings& settings, const findings::FaultSink& sink,
                    std::span<const collection::Match> matches = {});

  reader::SectionReader reader_;
  JudgedGame game_;
  bool has_lent_record_ = false;
};

/// The faults of a record under other settings, those that its comments suppress too. Its own verdict stays as it is.
void judge_again(const game::Game& game, const Settings& settings, const findings::FaultSink& sink);

}  // namespace pgnlint::lint

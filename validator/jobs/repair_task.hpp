#pragma once

#include "jobs/join.hpp"
#include "jobs/rewritten.hpp"
#include "rewrite/repairer.hpp"

namespace pgnlint::jobs {

inline constexpr const char* repairs_only_pgn = "`repair` reads only PGN";

/// The text of each game of a file.
using Sheets = std::vector<std::string>;

/// Collects the other player's sheets.
struct SheetTask : pipeline::TaskDefaults {
  struct Product {
    Sheets sheets{};

    std::size_t weight() const { return sheets.size(); }
    void clear() { sheets.clear(); }
  };

  static void take_section(const lint::JudgedGame& game, const pipeline::TaskContext<Product>& context) {
    if (game.is_game()) context.product.sheets.emplace_back(game.section.text);
  }
};

/// Writes each game as it was most likely played, or lists the changes as JSON.
class RepairTask : public pipeline::TaskDefaults {
 public:
  enum class Form : std::uint8_t { pgn, jsonl, pgn_with_changes };

  using Product = Rewritten;

  RepairTask(Form form, const Sheets& other_sheets, Join output = {})
      : form_(form), other_sheets_(other_sheets), output_(output) {}
  RepairTask(const RepairTask& other) : RepairTask(other.form_, other.other_sheets_, other.output_) {}

  static bool needs_numbers() { return true; }
  static bool uses_words() { return true; }
  void begin_part(const pipeline::Part& part);
  void take_section(const lint::JudgedGame& game, const pipeline::TaskContext<Product>& context);
  void take_skipped(std::string_view text, Product& product) const {
    if (form_ != Form::jsonl && part_->settings.format == lint::Format::pgn) product.text += text;
  }

 private:
  Form form_;
  const Sheets& other_sheets_;
  Join output_;
  const pipeline::Part* part_ = nullptr;
  std::optional<rewrite::Repairer> repairer_;
};

}  // namespace pgnlint::jobs

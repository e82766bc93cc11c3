#pragma once

#include <set>

#include "output/console.hpp"
#include "output/output.hpp"
#include "stream/documents.hpp"
#include "stream/threads.hpp"
#include "text/failure.hpp"

namespace pgnlint::cli {

/// What a command does with the files. All but `make_worker` is called in the order of the input, on one thread.
class Job {
 public:
  Job() = default;
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  virtual ~Job() = default;

  virtual std::unique_ptr<Worker> make_worker() const = 0;
  virtual void begin_document(const Document& /*document*/) {}
  /// By now the chunk's games count from the document's start.
  virtual void take(const Document& document, Chunk& chunk) = 0;
  /// `error` says why it could not be read to its end.
  virtual void end_document(const Document& /*document*/, const std::string& /*error*/) {}
};

struct Totals {
  Counts counts{};
  std::uint64_t documents = 0;  // That could be opened.
};

/// What every command that reads files has in common.
class Run {
 public:
  /// Throws `Failure` for wrong usage, before anything is read or written.
  explicit Run(const Arguments& arguments);

  const Arguments& arguments() const { return arguments_; }
  const Policy& policy() const { return policy_; }
  std::vector<Input>& inputs() { return inputs_; }
  Console& console() { return console_; }
  Output& output() { return output_; }

  /// Tells of each file that fails, and goes on with the next.
  Totals process(Job& job, Purpose purpose);
  void fail(const std::string& name, const std::string& cause);
  /// Throws `Failure` if writing to this path would destroy an input.
  void refuse_to_overwrite_input(const std::string& path) const;

  bool has_failed() const { return !failures_.empty(); }
  void note_findings() { has_findings_ = true; }
  /// Whether the reader of the output went away early. There is then no summary.
  bool is_cut_short() const { return is_cut_short_; }
  /// Completes the output, unless no input could be opened.
  Status finish();

 private:
  const Arguments& arguments_;
  Policy policy_;
  std::vector<Input> inputs_;
  Console console_;
  Output output_;
  bool has_opened_input_ = false;
  std::set<std::string> failures_;
  bool has_findings_ = false;
  bool is_cut_short_ = false;
};

}  // namespace pgnlint::cli

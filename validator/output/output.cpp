#include "output/output.hpp"

#include "text/escape.hpp"
#include "text/failure.hpp"
#include "text/file_kind.hpp"

namespace pgnlint::output {
namespace {

using text::Failure;

constexpr std::size_t full_buffer = std::size_t{64} << 10U;

template <typename Action>
void writing_to(const std::string& name, Action action) {
  try {
    action();
  } catch (const Failure& failure) {
    throw OutputFailure("cannot write to " + name + ": " + failure.what());
  }
}

}  // namespace

void Replacement::commit(const std::optional<input::Stamp>& expected) {
  if (is_direct_) return;
  set_aside();
  if (expected && input::stamp_of(target_) != expected) throw Failure("it was changed meanwhile, and is left as it is");
  rename();
}

Output::Output(const std::string& path, const input::Crew* crew) {
  if (path.empty() || path == "-") {
    is_terminal_ = terminal_width(stream_).has_value();
    return;
  }
  name_ = text::shown(path_ = path);
  writing_to(name_, [&] {
    for (const std::string_view other : {".gz", ".bz2", ".xz", ".zip"}) {
      if (text::has_extension(path, other)) throw Failure("of the compressed formats, pgnlint writes only `.zst`");
    }
    replacement_ = std::make_unique<Replacement>(path);
  });
  if (text::has_extension(path, ".zst")) packer_ = std::make_unique<FramePacker>(crew);
}

Output::Output(input::File stream)
    : name_("standard error"), stream_(std::move(stream)), is_terminal_(terminal_width(stream_).has_value()) {}

void Output::write(std::string_view text) {
  bytes_written_ += text.size();
  if (text.size() < full_buffer) {
    buffer_ += text;
    return flush_if_full();
  }
  flush();
  send(text);
}

void Output::flush_if_full() {
  if (buffer_.size() >= full_buffer) flush();
}

void Output::flush() {
  send(buffer_.view());
  buffer_.clear();
}

void Output::send(std::string_view text) {
  const input::File& file = replacement_ ? replacement_->file() : stream_;
  writing_to(name_, [&] { packer_ ? packer_->write(text, file) : file.write(text); });
}

FinishedFile Output::finish(bool syncs) {
  flush();
  if (packer_) writing_to(name_, [&] { packer_->finish(replacement_->file()); });
  if (replacement_) writing_to(name_, [&] { replacement_->set_aside(syncs); });
  return {path_, std::move(replacement_)};
}

void FinishedFile::commit(const std::optional<input::Stamp>& expected) const {
  if (replacement) writing_to(text::shown(path), [&] { replacement->commit(expected); });
}

}  // namespace pgnlint::output

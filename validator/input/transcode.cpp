#include "input/transcode.hpp"

#include <algorithm>
#include <array>

#include "encoding/converter.hpp"
#include "text/failure.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace pgnlint::input {
namespace {

std::string_view common_start(std::string_view one, std::string_view other) {
  return {one.begin(), std::mismatch(one.begin(), one.end(), other.begin(), other.end()).first};
}

class Transcoder final : public Source {
 public:
  Transcoder(std::unique_ptr<Source> source, const std::string& encoding, bool exactly)
      : source_(std::move(source)), encoding_(encoding), decode_(encoding::decoder_of(encoding)) {
    if (exactly) encode_ = encoding::encoder_of(encoding);
    if (!decode_ || (exactly && !encode_)) throw text::Failure("this system does not know that encoding");
  }

  std::size_t read(std::span<char> buffer) override {
    while (given_ == text_.size() && !is_over_) decode_more();
    const std::size_t count = text_.copy(buffer.data(), buffer.size(), given_);
    given_ += count;
    if (count == 0 && is_lossy_)
      throw text::Failure(
          text::phrase("it cannot be rewritten without loss, for some of its bytes are not plain {}", encoding_));
    if (count == 0 && first_bad_byte_)
      throw text::Failure(text::phrase("the bytes at offset {} are not valid {}", *first_bad_byte_, encoding_));
    return count;
  }

 private:
  void decode_more() {
    text_.clear();
    given_ = 0;
    std::array<char, 65536> block;
    const std::size_t count = source_->read(block);
    is_over_ = count == 0;
    raw_.append(block.data(), count);
    std::string_view rest = raw_;
    while (!rest.empty() && (!decode_(rest, text_) || (is_over_ && !rest.empty()))) {
      // Half a character at the end is a cut file, which the text itself then shows.
      if (!is_over_ && !first_bad_byte_) first_bad_byte_ = decoded_ + raw_.size() - rest.size();
      const std::size_t unit = encoding_.starts_with("UTF-16") ? 2 : encoding_.starts_with("UTF-32") ? 4 : 1;
      rest.remove_prefix(std::min(unit, rest.size()));
      text_ += "\uFFFD";
    }
    const std::size_t used = raw_.size() - rest.size();
    if (encode_) verify(std::string_view(raw_).substr(0, used));
    decoded_ += used;
    raw_.erase(0, used);
  }

  void verify(std::string_view raw) {
    std::string again;
    std::string_view text = text_;
    encode_(text, again);
    if (again == raw) return;
    // The text before the fault is given, or the games would hang on where a read happened to end.
    std::string_view sound = common_start(raw, again);
    std::string sound_text;
    encoding::decoder_of(encoding_)(sound, sound_text);
    text_.resize(text::end_of_whole_characters(common_start(text_, sound_text)));
    is_lossy_ = is_over_ = true;
  }

  std::unique_ptr<Source> source_;
  std::string encoding_;
  encoding::Converter decode_;
  encoding::Converter encode_;
  std::string raw_;
  std::string text_;
  std::size_t given_ = 0;
  std::uint64_t decoded_ = 0;
  std::optional<std::uint64_t> first_bad_byte_;
  bool is_lossy_ = false;
  bool is_over_ = false;
};

class Utf8Guard final : public Source {
 public:
  Utf8Guard(std::unique_ptr<Source> source, std::string encoding)
      : source_(std::move(source)), encoding_(std::move(encoding)) {}

  std::size_t read(std::span<char> buffer) override {
    const std::size_t count = source_->read(buffer);
    if (!is_utf8_) return count;
    unchecked_.append(buffer.data(), count);
    const std::string_view whole(unchecked_.data(),
                                 count == 0 ? unchecked_.size() : text::end_of_whole_characters(unchecked_));
    is_utf8_ = text::is_utf8(whole);
    is_ascii_ = is_ascii_ && text::is_all_ascii(whole);
    unchecked_.erase(0, whole.size());
    if (count > 0 || !is_utf8_ || is_ascii_) return count;
    throw text::Failure(
        text::phrase("it is UTF-8, and would be garbled as {}: name that encoding only for the files that have it, in "
                     "an `[[override]]`",
                     encoding_));
  }

 private:
  std::unique_ptr<Source> source_;
  std::string encoding_;
  std::string unchecked_;
  bool is_utf8_ = true;
  bool is_ascii_ = true;
};

}  // namespace

std::unique_ptr<Source> refusing_utf8(std::unique_ptr<Source> source, const std::string& encoding) {
  return std::make_unique<Utf8Guard>(std::move(source), encoding);
}

std::unique_ptr<Source> transcode(std::unique_ptr<Source> source, const std::string& encoding, bool exactly) {
  return std::make_unique<Transcoder>(std::move(source), encoding, exactly);
}

}  // namespace pgnlint::input

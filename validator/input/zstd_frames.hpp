#pragma once

#include <deque>

#include "input/block.hpp"
#include "input/errand.hpp"
#include "input/source.hpp"

namespace pgnlint::input {

/// `pzstd` writes this skippable frame before each of its own, and then that one's size in four bytes.
inline constexpr std::string_view size_mark{"\x50\x2A\x4D\x18\x04\0\0\0", 8};
inline constexpr std::size_t mark_bytes = size_mark.size() + 4;

/// The size of the frame that a text's first bytes announce. None if they are no mark, or the size is past our limit.
std::optional<std::size_t> announced_size(std::string_view packed);

/// Has the workers unpack the frames of a zstd file that follow such a mark. All others, and all from the first that
/// fails to unpack, it passes on as they are. So one decoder meets every fault, at any count of threads.
class ZstdFrames final : public Source {
 public:
  ZstdFrames(std::unique_ptr<Source> source, const Crew& crew) : source_(std::move(source)), crew_(crew) {}

  /// The packed bytes, for the decoder.
  std::size_t read(std::span<char> buffer) override;
  /// The decoder calls it between two frames, with what it has read too far, which it then forgets. Null if the next
  /// frame is for the decoder.
  Block* unpacked(std::string_view& unused);
  /// Packed, of those that `unpacked` has given.
  std::uint64_t bytes_of_sound_frames() const { return bytes_of_sound_frames_; }

 private:
  static constexpr std::size_t unpacked_bytes_per_worker = std::size_t{32} << 20U;  // A frame of `pzstd -19`.
  static constexpr std::size_t most_unpacked_bytes = std::size_t{40} << 20U;

  struct Frame {
    text::Buffer packed;  // With its mark.
    Block block;
    bool is_sound = false;

    void run();
  };

  bool has_text_to_give() const { return !block_.is_used_up() || !frames_.empty(); }
  bool has_room_for_frame() const;
  bool has_read(std::size_t bytes);
  bool hand_out_frame();
  void put_back(std::string_view bytes);
  void take_block();

  std::unique_ptr<Source> source_;
  const Crew& crew_;
  text::Buffer waiting_;  // Read, and in no frame yet.
  std::size_t passed_on_ = 0;
  std::uint64_t bytes_of_sound_frames_ = 0;
  std::size_t largest_frame_ = 0;  // Unpacked.
  std::optional<char> known_window_;
  text::Buffer spare_;
  std::exception_ptr failure_;  // Of the source, behind those bytes.
  bool is_at_end_ = false;
  bool has_given_up_ = false;
  BlockPool pool_{most_unpacked_bytes};
  Block block_;
  std::deque<Delegated<Frame>> frames_;
};

}  // namespace pgnlint::input

#include "pipeline/batcher.hpp"

#include "embedded/scanner.hpp"
#include "lint/file_kind.hpp"
#include "lint/linter.hpp"
#include "text/failure.hpp"
#include "text/locator.hpp"

namespace pgnlint::pipeline {
namespace {

using reader::lookahead;
using reader::max_game_bytes;

constexpr std::size_t usual_look_ahead = std::size_t{64} << 10U;
// Enough to show the start of a line in a report.
constexpr std::size_t lookbehind = 512;

/// Whether no rewrite of the next section could join the two. A worker cannot check that across a cut.
bool ends_firmly(const reader::Section& section) {
  const auto is_end = [&](const Token& token) {
    return token.kind == TokenKind::result || (token.is_move() && section.following.starts_with('['));
  };
  return !section.ends_in_comment() && std::any_of(section.tokens.rbegin(), section.tokens.rend(), is_end);
}

}  // namespace

void Batcher::start(std::shared_ptr<const Document> document) {
  text::Buffer text = std::exchange(is_lent_, false) ? text::Buffer() : std::move(batch_.text);
  text.clear();
  const std::size_t mark_bytes = document->has_byte_order_mark ? byte_order_mark.size() : 0;
  batch_ = {.document = std::move(document), .text = std::move(text), .file_offset = mark_bytes, .is_first = true};
  error_.clear();
  is_at_end_ = is_done_ = false;
}

void Batcher::pass_over(std::shared_ptr<const Document> document, std::string error) {
  start(std::move(document));
  error_ = std::move(error);
  is_at_end_ = true;
  hand_on(0, true);
}

void Batcher::fill(input::Source& source, std::size_t wanted) {
  const std::size_t size = batch_.begin + wanted + lookahead;
  try {
    while (!is_at_end_ && text().size() < size) {
      const std::size_t missing = size - text().size();
      if (auto lent = source.lend(text(), missing)) {
        batch_.text = *std::move(lent);
        is_lent_ = true;
        continue;
      }
      char* room = batch_.text.room_for(missing);
      is_lent_ = false;
      const std::size_t count = source.read({room, missing});
      batch_.text.extend_to(room + count);
      is_at_end_ = count == 0;
    }
  } catch (const text::Failure& failure) {
    error_ = failure.what();
    is_at_end_ = true;
  }
}

std::optional<Batcher::Cut> Batcher::find_cut(std::size_t limit) {
  if (limit >= text().size()) return Cut{text().size()};
  const lint::Settings& settings = batch_.document->settings;
  // Only the grammar knows that what looks like a result is one, which matters to the last game of all.
  if (settings.format == lint::Format::pgn && !is_at_end_) {
    if (const auto start = reader::find_last_game_start(text(), batch_.begin, limit)) return Cut{*start, true};
  }
  std::optional<Cut> cut;
  std::optional<Cut> firm_cut;
  for (Cut next{batch_.begin, batch_.follows_result};; cut = next) {
    reader::Section section = reader_.read(text(), next.offset, settings.format, *settings.language);
    section.follows_result = next.follows_result;
    next = {next.offset + section.text.size(), section.leaves_result()};
    if (next.offset > limit) break;
    if (ends_firmly(section)) firm_cut = next;
  }
  const bool is_huge = limit - batch_.begin >= lint::huge_section_bytes;
  if (is_huge) reader_ = {};
  return firm_cut || (settings.format == lint::Format::pgn && !is_huge) ? firm_cut : cut;
}

// A long preface may still have games behind it. Past half the size of the largest game it is no preface.
void Batcher::look_for_a_game(input::Source& source) {
  for (std::size_t wanted = usual_look_ahead;; wanted = std::min(wanted * 4, max_game_bytes / 2)) {
    fill(source, wanted);
    reader::SectionReader reader;  // Its own, so that a huge game's tokens are not kept.
    const auto kind = lint::kind_without_games(text(), batch_.document->settings, reader);
    if (!kind || !error_.empty()) return;
    if (!is_at_end_ && wanted < max_game_bytes / 2) continue;
    auto foreign = std::make_shared<Document>(*batch_.document);
    foreign->foreign_kind = kind;
    batch_.document = std::move(foreign);
    return;
  }
}

void Batcher::cut(std::shared_ptr<const Document> document, input::Source& source) {
  start(std::move(document));
  if (!batch_.document->foreign_kind) look_for_a_game(source);
  for (std::size_t wanted = batch_bytes_; !is_done_;) {
    fill(source, wanted);
    if (batch_.document->foreign_kind) {
      hand_on(text().size(), true);
    } else if (const auto cut = find_cut(batch_.begin + wanted)) {
      hand_on(cut->offset, false, cut->follows_result);
      wanted = batch_bytes_;
    } else if (wanted < max_game_bytes) {
      wanted = std::min(wanted * 4, max_game_bytes);
    } else {
      hand_on(batch_.begin + max_game_bytes + 1, false);
      skip_rest_of_section(source);
      wanted = batch_bytes_;
    }
  }
}

void Batcher::cut_host(std::shared_ptr<const Document> document, input::Source& source) {
  const embedded::HostKind kind = *document->host;
  const auto scanner = scanner_for(kind, document->embedding);
  const std::shared_ptr<const Document> owner = document;  // Of the embedding, after the last batch has left.
  start(std::move(document));
  const auto give_up = [&](std::string cause) {
    error_ = std::move(cause);
    is_at_end_ = true;
    hand_on(text().size(), true);
  };
  for (std::size_t wanted = batch_bytes_; !is_done_;) {
    fill(source, wanted);
    const std::string_view window = text().substr(0, batch_.begin + wanted);
    const bool is_last = is_at_end_ && window.size() == text().size();
    std::size_t end = 0;
    try {
      end = scanner->scan(window, batch_.begin, is_last && error_.empty(), batch_.snippets);
    } catch (const text::Failure& failure) {
      return give_up(failure.what());
    }
    if (end > batch_.begin || is_last) {
      hand_on(is_last ? window.size() : end, false);
      wanted = batch_bytes_;
    } else if (wanted < max_game_bytes) {
      wanted = std::min(wanted * 4, max_game_bytes);
    } else {
      give_up(unit_at(kind, batch_.location.line) + " is larger than 64 MiB, which is the limit");
    }
  }
}

void Batcher::skip_rest_of_section(input::Source& source) {
  for (std::optional<std::size_t> resumption; !resumption && !is_done_;) {
    fill(source, lookahead);
    const std::size_t limit = std::min(text().size(), batch_.begin + lookahead);
    resumption = reader::find_resumption(text(), batch_.begin, limit, batch_.document->settings.format);
    hand_on(resumption.value_or(limit), true);
  }
}

text::Buffer Batcher::text_from(std::size_t offset) {
  if (is_lent_) return batch_.text.share(text().size() - offset, offset);
  text::Buffer copy = std::move(spare_);
  copy.clear();
  copy.room_for(lookbehind + batch_bytes_ + lookahead);
  copy += text().substr(offset);
  return copy;
}

void Batcher::hand_on(std::size_t end, bool is_skipped, bool next_follows_result) {
  is_done_ = is_at_end_ && end == text().size();
  batch_.end = end;
  batch_.is_skipped = is_skipped;
  batch_.is_last = is_done_;
  if (is_done_) {
    batch_.error = error_;
    return sink_(batch_);
  }
  const std::size_t kept = std::min(end, lookbehind);
  Batch next{.document = batch_.document,
             .text = text_from(end - kept),
             .begin = kept,
             .location = text::Locator(text(), batch_.begin, batch_.location).move_to(end),
             .file_offset = batch_.file_offset + (end - batch_.begin),
             .follows_result = next_follows_result};
  sink_(batch_);
  if (!is_lent_ && text().size() <= 4 * (batch_bytes_ + lookahead)) spare_ = std::move(batch_.text);
  batch_ = std::move(next);
}

}  // namespace pgnlint::pipeline

#include "stream/converter.hpp"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdint>

#include "text/failure.hpp"

namespace pgnlint::stream {

Converter::Converter(const std::string& from, const std::string& to)
    : handle_(nullptr, [](void* handle) { ::iconv_close(static_cast<iconv_t>(handle)); }) {
  iconv_t handle = ::iconv_open(to.c_str(), from.c_str());
  if (reinterpret_cast<std::intptr_t>(handle) == -1) throw text::Failure("this system does not know that encoding");
  handle_.reset(handle);
}

bool Converter::convert(std::string_view& in, std::string& out) {
  char* next = const_cast<char*>(in.data());  // iconv does not write there.
  std::size_t left = in.size();
  int error = E2BIG;
  while (left > 0 && error == E2BIG) {
    std::array<char, 16384> buffer;
    char* end = buffer.data();
    std::size_t room = buffer.size();
    error = ::iconv(static_cast<iconv_t>(handle_.get()), &next, &left, &end, &room) == static_cast<std::size_t>(-1)
                ? errno
                : 0;
    out.append(buffer.data(), end);
  }
  in = {next, left};
  return error != EILSEQ;
}

}  // namespace pgnlint::stream

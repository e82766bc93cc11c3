# Each library comes from the system if it is there, and else from a pinned release.
# Either way it ends up as the target pgnlint_dependency::<name>.
include(FetchContent)

# Downloads the sources to ${fetched}, and does not configure them. The prefix keeps clear of a parent project's copy.
macro(pgnlint_fetch name repository tag)
  message(STATUS "Fetching ${name} ${tag}, which is not installed")
  FetchContent_Declare(pgnlint_${name} GIT_REPOSITORY ${repository} GIT_TAG ${tag} GIT_SHALLOW ON SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(pgnlint_${name})
  set(fetched ${pgnlint_${name}_SOURCE_DIR})
endmacro()

function(pgnlint_add_dependency name include_directory)
  add_library(pgnlint_dependency::${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(pgnlint_dependency::${name} INTERFACE ${include_directory})
  target_link_libraries(pgnlint_dependency::${name} INTERFACE ${ARGN})
endfunction()

# Notes where a library's licence is, for the packages.
function(pgnlint_note_licence name debian_package)
  if(pgnlint_${name}_SOURCE_DIR)
    file(GLOB files ${fetched}/LICENSE* ${fetched}/COPYING ${fetched}/README)
    list(GET files 0 file)
  else()
    set(file /usr/share/doc/${debian_package}/copyright)
  endif()
  set_property(GLOBAL APPEND PROPERTY pgnlint_licences "${name}=${file}")
endfunction()

function(pgnlint_header_library name header debian_package repository tag)
  find_path(PGNLINT_${name}_INCLUDE_DIR ${header})
  set(include_directory ${PGNLINT_${name}_INCLUDE_DIR})
  if(NOT include_directory)
    pgnlint_fetch(${name} ${repository} ${tag})
    set(include_directory ${fetched}/include)
  endif()
  pgnlint_add_dependency(${name} ${include_directory})
  pgnlint_note_licence(${name} ${debian_package})
endfunction()

# A fetched C library is built from its SOURCES, or by its own PROJECT folder as TARGET.
function(pgnlint_c_library name)
  cmake_parse_arguments(arg "" "HEADER;LIBRARY;DEBIAN;REPOSITORY;TAG;INCLUDE;PROJECT;TARGET" "SOURCES;DEFINE" ${ARGN})
  set(names ${arg_LIBRARY})
  if(PGNLINT_STATIC_LIBRARIES)
    list(PREPEND names lib${arg_LIBRARY}.a)
  endif()
  find_path(PGNLINT_${name}_INCLUDE_DIR ${arg_HEADER})
  find_library(PGNLINT_${name}_LIBRARY NAMES ${names})
  if(PGNLINT_${name}_INCLUDE_DIR AND PGNLINT_${name}_LIBRARY)
    pgnlint_add_dependency(${name} ${PGNLINT_${name}_INCLUDE_DIR} ${PGNLINT_${name}_LIBRARY})
  else()
    pgnlint_fetch(${name} ${arg_REPOSITORY} ${arg_TAG})
    if(arg_TARGET)
      foreach(option BUILD_SHARED_LIBS BUILD_TESTING CREATE_XZ_SYMLINKS CREATE_LZMA_SYMLINKS)
        set(${option} OFF)
      endforeach()
      add_subdirectory(${fetched}/${arg_PROJECT} ${pgnlint_${name}_BINARY_DIR} EXCLUDE_FROM_ALL)
    else()
      set(arg_TARGET pgnlint_${name})
      list(TRANSFORM arg_SOURCES PREPEND ${fetched}/)
      file(GLOB sources ${arg_SOURCES})
      add_library(${arg_TARGET} STATIC ${sources})
      target_compile_definitions(${arg_TARGET} PRIVATE ${arg_DEFINE})
    endif()
    pgnlint_add_dependency(${name} ${fetched}/${arg_INCLUDE} ${arg_TARGET})
  endif()
  pgnlint_note_licence(${name} ${arg_DEBIAN})
endfunction()

pgnlint_header_library(pegtl tao/pegtl.hpp tao-pegtl-dev https://github.com/taocpp/PEGTL.git 3.2.7)
pgnlint_header_library(fmt fmt/format.h libfmt-dev https://github.com/fmtlib/fmt.git 9.1.0)

if(PGNLINT_BUILD_PROGRAM)
  enable_language(C)
  find_package(Threads REQUIRED)
  find_package(Iconv REQUIRED)
  pgnlint_header_library(cli11 CLI/CLI.hpp libcli11-dev https://github.com/CLIUtils/CLI11.git v2.1.2)
  pgnlint_header_library(json nlohmann/json.hpp nlohmann-json3-dev https://github.com/nlohmann/json.git v3.11.2)
  pgnlint_header_library(toml toml++/toml.h libtomlplusplus-dev https://github.com/marzer/tomlplusplus.git v3.3.0)
  pgnlint_c_library(utf8proc HEADER utf8proc.h LIBRARY utf8proc DEBIAN libutf8proc-dev
    REPOSITORY https://github.com/JuliaStrings/utf8proc.git TAG v2.8.0 SOURCES utf8proc.c)
  pgnlint_c_library(zstd HEADER zstd.h LIBRARY zstd DEBIAN libzstd-dev
    REPOSITORY https://github.com/facebook/zstd.git TAG v1.5.4 INCLUDE lib
    SOURCES lib/common/*.c lib/compress/*.c lib/decompress/*.c DEFINE ZSTD_DISABLE_ASM)
  pgnlint_c_library(zlib HEADER zlib.h LIBRARY z DEBIAN zlib1g-dev
    REPOSITORY https://github.com/madler/zlib.git TAG v1.3.1 SOURCES *.c DEFINE HAVE_UNISTD_H)
  pgnlint_c_library(bzip2 HEADER bzlib.h LIBRARY bz2 DEBIAN libbz2-dev
    REPOSITORY https://sourceware.org/git/bzip2.git TAG bzip2-1.0.8
    SOURCES blocksort.c bzlib.c compress.c crctable.c decompress.c huffman.c randtable.c)
  pgnlint_c_library(lzma HEADER lzma.h LIBRARY lzma DEBIAN liblzma-dev
    REPOSITORY https://github.com/tukaani-project/xz.git TAG v5.4.7 INCLUDE src/liblzma/api PROJECT . TARGET liblzma)
endif()

# Each library comes from the system if a version that fits is there, and else from a pinned release.
# Either way it ends up as the target pgnlint_dependency::<name>.
include(${CMAKE_CURRENT_LIST_DIR}/fetch.cmake)

function(pgnlint_add_dependency name include_directory)
  add_library(pgnlint_dependency::${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(pgnlint_dependency::${name} INTERFACE ${include_directory})
  target_link_libraries(pgnlint_dependency::${name} INTERFACE ${ARGN})
endfunction()

# Notes where a library's licence is, for the packages.
function(pgnlint_note_licence name debian_package)
  if(pgnlint_${name}_SOURCE_DIR)
    # zstd may be used under either of its two, and its COPYING is the GPL.
    file(GLOB files ${fetched}/LICENSE*)
    file(GLOB others ${fetched}/COPYING ${fetched}/README)
    list(APPEND files ${others})
    list(GET files 0 file)
  else()
    set(file /usr/share/doc/${debian_package}/copyright)
  endif()
  set_property(GLOBAL APPEND PROPERTY pgnlint_licences "${name}=${file}")
endfunction()

function(pgnlint_install_licences destination)
  get_property(licences GLOBAL PROPERTY pgnlint_licences)
  if(PGNLINT_ZIG_LIBRARIES)
    list(APPEND licences libc++=${PGNLINT_ZIG_LIBRARIES}/libcxx/LICENSE.TXT)
    if(WIN32)
      list(APPEND licences mingw-w64=${PGNLINT_ZIG_LIBRARIES}/libc/mingw/COPYING)
    else()
      list(APPEND licences musl=${PGNLINT_ZIG_LIBRARIES}/libc/musl/COPYRIGHT)
    endif()
  endif()
  foreach(entry IN LISTS licences)
    string(REGEX MATCH "^([^=]+)=(.*)$" matched ${entry})
    file(REAL_PATH ${CMAKE_MATCH_2} file)
    if(EXISTS ${file})
      install(FILES ${file} DESTINATION ${destination} RENAME ${CMAKE_MATCH_1})
    elseif(PGNLINT_STANDALONE)
      message(FATAL_ERROR "No licence text found for ${CMAKE_MATCH_1}: add it to PGNLINT_FETCH")
    else()
      message(STATUS "No licence text found for ${CMAKE_MATCH_1}: add it before you pass on a package")
    endif()
  endforeach()
endfunction()

# Whether the library is installed, and passes the preprocessor's test of its version.
function(pgnlint_find_header result name header version_test)
  set(${result} OFF PARENT_SCOPE)
  find_path(PGNLINT_${name}_INCLUDE_DIR ${header})
  if(name IN_LIST PGNLINT_FETCH OR NOT PGNLINT_${name}_INCLUDE_DIR)
    return()
  endif()
  if(version_test)
    set(probe ${PROJECT_BINARY_DIR}/CMakeFiles/${name}_version.cpp)
    file(WRITE ${probe} "#include <${header}>\n#if !(${version_test})\n#error\n#endif\n")
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -E -I${PGNLINT_${name}_INCLUDE_DIR} ${probe}
      RESULT_VARIABLE failure OUTPUT_QUIET ERROR_QUIET)
    if(failure)
      message(STATUS "The ${name} in ${PGNLINT_${name}_INCLUDE_DIR} does not fit: pgnlint needs ${version_test}")
      return()
    endif()
  endif()
  set(${result} ON PARENT_SCOPE)
endfunction()

function(pgnlint_header_library name)
  cmake_parse_arguments(arg "" "HEADER;VERSION;DEBIAN" GITHUB ${ARGN})
  pgnlint_find_header(is_installed ${name} ${arg_HEADER} "${arg_VERSION}")
  set(include_directory ${PGNLINT_${name}_INCLUDE_DIR})
  if(NOT is_installed)
    pgnlint_fetch(${name} ${arg_GITHUB})
    set(include_directory ${fetched}/include)
  endif()
  pgnlint_add_dependency(${name} ${include_directory})
  pgnlint_note_licence(${name} ${arg_DEBIAN})
endfunction()

# A system's static library may not be position-independent, as Debian's bzip2 is not.
function(pgnlint_links_into_module result archive)
  execute_process(COMMAND ${CMAKE_C_COMPILER} -shared -o ${PROJECT_BINARY_DIR}/CMakeFiles/module_probe
    -Wl,--exclude-libs,ALL,--whole-archive ${archive} -Wl,--no-whole-archive RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  string(COMPARE EQUAL "${status}" 0 fits)
  set(${result} ${fits} PARENT_SCOPE)
endfunction()

# A fetched C library is built from its SOURCES, or by its own PROJECT folder as TARGET with the options in
# WITHOUT off.
function(pgnlint_c_library name)
  cmake_parse_arguments(arg "" "HEADER;VERSION;LIBRARY;DEBIAN;INCLUDE;PROJECT;TARGET"
    "GITHUB;SOURCES;DEFINE;WITHOUT" ${ARGN})
  set(names ${arg_LIBRARY})
  if(PGNLINT_STATIC_LIBRARIES)
    list(PREPEND names lib${arg_LIBRARY}.a)
  endif()
  pgnlint_find_header(is_installed ${name} ${arg_HEADER} "${arg_VERSION}")
  find_library(PGNLINT_${name}_LIBRARY NAMES ${names})
  if(SKBUILD AND PGNLINT_${name}_LIBRARY MATCHES "\\.a$")
    pgnlint_links_into_module(fits ${PGNLINT_${name}_LIBRARY})
    if(NOT fits)
      unset(PGNLINT_${name}_LIBRARY CACHE)
      find_library(PGNLINT_${name}_LIBRARY NAMES ${arg_LIBRARY})
    endif()
  endif()
  if(is_installed AND PGNLINT_${name}_LIBRARY)
    pgnlint_add_dependency(${name} ${PGNLINT_${name}_INCLUDE_DIR} ${PGNLINT_${name}_LIBRARY})
  else()
    pgnlint_fetch(${name} ${arg_GITHUB})
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    if(arg_TARGET)
      set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)  # So that the project's options heed these variables.
      foreach(option BUILD_SHARED_LIBS BUILD_TESTING ${arg_WITHOUT})
        set(${option} OFF)
      endforeach()
      add_subdirectory(${fetched}/${arg_PROJECT} ${pgnlint_${name}_BINARY_DIR} EXCLUDE_FROM_ALL)
    else()
      set(arg_TARGET pgnlint_${name})
      list(TRANSFORM arg_SOURCES PREPEND ${fetched}/)
      file(GLOB sources ${arg_SOURCES})
      add_library(${arg_TARGET} STATIC ${sources})
      target_compile_definitions(${arg_TARGET} PUBLIC ${arg_DEFINE})
      target_include_directories(${arg_TARGET} PRIVATE ${fetched}/${arg_INCLUDE})
    endif()
    # Their warnings are their makers'. Clang 16 makes an error of one that libzip 1.7 has on Windows.
    target_compile_options(${arg_TARGET} PRIVATE -w $<$<C_COMPILER_ID:Clang>:-Wno-incompatible-function-pointer-types>)
    pgnlint_add_dependency(${name} ${fetched}/${arg_INCLUDE} ${arg_TARGET})
  endif()
  pgnlint_note_licence(${name} ${arg_DEBIAN})
endfunction()

pgnlint_header_library(pegtl HEADER tao/pegtl/version.hpp VERSION "TAO_PEGTL_VERSION_MAJOR == 3 && TAO_PEGTL_VERSION_MINOR >= 2"
  DEBIAN tao-pegtl-dev GITHUB taocpp/PEGTL 3.2.7 cf639f7f4ee125f68e1ccfba8d99ebc0de57b9fe)
pgnlint_header_library(fmt HEADER fmt/format.h VERSION "FMT_VERSION >= 90000"
  DEBIAN libfmt-dev GITHUB fmtlib/fmt 9.1.0 a33701196adfad74917046096bf5a2aa0ab0bb50)

if(PGNLINT_BUILD_PROGRAM OR EMSCRIPTEN)
  enable_language(C)
  pgnlint_header_library(json HEADER nlohmann/json.hpp VERSION "NLOHMANN_JSON_VERSION_MAJOR == 3 && NLOHMANN_JSON_VERSION_MINOR >= 10"
    DEBIAN nlohmann-json3-dev GITHUB nlohmann/json v3.11.2 bc889afb4c5bf1c0d8ee29ef35eaaf4c8bef8a5d)
  pgnlint_c_library(utf8proc HEADER utf8proc.h LIBRARY utf8proc DEBIAN libutf8proc-dev
    GITHUB JuliaStrings/utf8proc v2.8.0 1cb28a66ca79a0845e99433fd1056257456cef8b SOURCES utf8proc.c DEFINE UTF8PROC_STATIC)
  pgnlint_c_library(md4c HEADER md4c.h LIBRARY md4c DEBIAN libmd4c-dev
    GITHUB mity/md4c release-0.5.2 729e6b8b320caa96328968ab27d7db2235e4fb47 INCLUDE src SOURCES src/md4c.c)
  pgnlint_c_library(zstd HEADER zstd.h VERSION "ZSTD_VERSION_NUMBER >= 10400" LIBRARY zstd DEBIAN libzstd-dev
    GITHUB facebook/zstd v1.5.4 945f27758c0fd67b636103a38dbf050266c6b90a INCLUDE lib
    SOURCES lib/common/*.c lib/compress/*.c lib/decompress/*.c DEFINE ZSTD_DISABLE_ASM)
  pgnlint_c_library(zlib HEADER zlib.h LIBRARY z DEBIAN zlib1g-dev
    GITHUB madler/zlib v1.3.1 51b7f2abdade71cd9bb0e7a373ef2610ec6f9daf SOURCES *.c DEFINE HAVE_UNISTD_H)
  pgnlint_c_library(bzip2 HEADER bzlib.h LIBRARY bz2 DEBIAN libbz2-dev
    GITHUB libarchive/bzip2 bzip2-1.0.8 6a8690fc8d26c815e798c588f796eabe9d684cf0
    SOURCES blocksort.c bzlib.c compress.c crctable.c decompress.c huffman.c randtable.c)
  pgnlint_c_library(lzma HEADER lzma.h LIBRARY lzma DEBIAN liblzma-dev
    GITHUB tukaani-project/xz v5.4.7 061a1e4d2d0b1c3f5c9a637fd94bac035a826340 INCLUDE src/liblzma/api PROJECT . TARGET liblzma
    WITHOUT CREATE_XZ_SYMLINKS CREATE_LZMA_SYMLINKS)

  # A fetched libzip looks for zlib by these names.
  if(NOT TARGET ZLIB::ZLIB)
    add_library(ZLIB::ZLIB ALIAS pgnlint_dependency::zlib)
    get_target_property(ZLIB_INCLUDE_DIR pgnlint_dependency::zlib INTERFACE_INCLUDE_DIRECTORIES)
    set(ZLIB_LIBRARY ZLIB::ZLIB)
  endif()
  pgnlint_c_library(zip HEADER zip.h VERSION "LIBZIP_VERSION_MAJOR == 1" LIBRARY zip DEBIAN libzip-dev
    GITHUB nih-at/libzip v1.11.3 f30f5290de485348442d168cd7b2eb714d1f20f9 INCLUDE lib PROJECT . TARGET zip
    WITHOUT ENABLE_COMMONCRYPTO ENABLE_GNUTLS ENABLE_MBEDTLS ENABLE_OPENSSL ENABLE_WINDOWS_CRYPTO ENABLE_BZIP2 ENABLE_LZMA
      ENABLE_ZSTD BUILD_TOOLS BUILD_REGRESS BUILD_OSSFUZZ BUILD_EXAMPLES BUILD_DOC LIBZIP_DO_INSTALL)
endif()

if(PGNLINT_BUILD_PROGRAM)
  find_package(Threads REQUIRED)
  pgnlint_header_library(cli11 HEADER CLI/Version.hpp VERSION "CLI11_VERSION_MAJOR == 2 && CLI11_VERSION_MINOR >= 1"
    DEBIAN libcli11-dev GITHUB CLIUtils/CLI11 v2.1.2 70f8072f9dd2292fd0b9f9e5f58e279f60483ed3)
  pgnlint_header_library(toml HEADER toml++/toml.h VERSION "TOML_LIB_MAJOR == 3"
    DEBIAN libtomlplusplus-dev GITHUB marzer/tomlplusplus v3.3.0 c635f218c0aefc801d9748841930365e54fe3089)
endif()

# The allocators of musl and Windows give each batch's memory back to the system, which takes most of a run on threads.
if(PGNLINT_STANDALONE AND NOT APPLE)
  pgnlint_c_library(mimalloc HEADER mimalloc.h LIBRARY mimalloc DEBIAN libmimalloc-dev
    GITHUB microsoft/mimalloc v2.0.9 28cf67e5b64c704cad993c71f29a24e781bee544 INCLUDE include SOURCES src/static.c)
endif()

# Our own program and tests may use every header. Other projects see only those in include/.
add_library(pgnlint_internal_headers INTERFACE)
target_include_directories(pgnlint_internal_headers INTERFACE . include)
target_link_libraries(pgnlint_internal_headers INTERFACE pgnlint_grammar pgnlint_dependency::fmt)

add_library(pgnlint_library STATIC $<TARGET_OBJECTS:pgnlint_grammar>)
pgnlint_add_folders(pgnlint_library text chess variants annotations game tree writer collection findings repair rules lint
  rewrite api)
add_library(pgnlint::pgnlint ALIAS pgnlint_library)
set_target_properties(pgnlint_library PROPERTIES OUTPUT_NAME pgnlint EXPORT_NAME pgnlint)
target_include_directories(pgnlint_library INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/grammar/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(pgnlint_library PRIVATE $<BUILD_INTERFACE:pgnlint_internal_headers>)
pgnlint_set_engine_options(pgnlint_library)
# The first defines fmt's functions. The other is a hot loop, and GCC stops inlining in a large unit.
pgnlint_group_by_folder(pgnlint_library text/phrase.cpp game/skim.cpp)

# These need more libraries, and some of them files and threads. The rest of the engine does without.
if(NOT PGNLINT_BUILD_PROGRAM AND NOT EMSCRIPTEN)
  return()
endif()

add_library(pgnlint_engine STATIC)
if(PGNLINT_BUILD_PROGRAM)
  pgnlint_add_folders(pgnlint_engine output runs)
  target_link_libraries(pgnlint_engine PRIVATE Threads::Threads pgnlint_dependency::toml)
else() # The page has no output files and no pgnlint.toml.
  set(left_out config/baseline.cpp config/config.cpp config/files.cpp config/pattern_census.cpp config/policies.cpp
    input/new_names.cpp input/openings.cpp input/whole_text.cpp
    collate/best_copies.cpp collate/sorter.cpp collate/spool.cpp jobs/extract_task.cpp jobs/request.cpp)
endif()
pgnlint_add_folders(pgnlint_engine fields select table arrow embedded encoding options config input collate pipeline jobs editing
  EXCEPT ${left_out})
target_compile_definitions(pgnlint_engine PUBLIC _FILE_OFFSET_BITS=64)
target_link_libraries(pgnlint_engine PUBLIC pgnlint_library pgnlint_internal_headers pgnlint_dependency::json)
foreach(name utf8proc md4c zstd zip zlib bzip2 lzma)
  target_link_libraries(pgnlint_engine PRIVATE pgnlint_dependency::${name})
endforeach()
if(NOT WIN32)
  find_package(Iconv REQUIRED)
  target_link_libraries(pgnlint_engine PRIVATE Iconv::Iconv)
endif()
pgnlint_set_engine_options(pgnlint_engine)
if(EMSCRIPTEN) # The hot loops are in the library, and the page must load quickly.
  target_compile_options(pgnlint_engine PRIVATE -Oz)
endif()
pgnlint_group_by_folder(pgnlint_engine input/windows.cpp output/windows.cpp)

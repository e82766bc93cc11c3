add_library(pgnlint_test_support STATIC
  support/content.cpp support/invariants.cpp support/random_games.cpp support/standard_first.cpp)
target_include_directories(pgnlint_test_support PUBLIC .)
target_link_libraries(pgnlint_test_support PUBLIC pgnlint::pgnlint pgnlint_internal_headers PRIVATE pgnlint_dependency::pegtl)
pgnlint_set_options(pgnlint_test_support)

if(PGNLINT_BUILD_TESTS)
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
  find_program(PGNLINT_PYTEST NAMES pytest-3 pytest REQUIRED)

  function(pgnlint_add_test name)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE pgnlint_test_support GTest::gmock GTest::gtest_main rapidcheck)
    pgnlint_set_options(${name})
    add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
  endfunction()

  add_executable(standard_tests grammar/standard_test.cpp)
  target_include_directories(standard_tests PRIVATE ${PROJECT_SOURCE_DIR}/grammar)
  target_link_libraries(standard_tests PRIVATE pgnlint_dependency::pegtl GTest::gtest_main)
  pgnlint_set_options(standard_tests)
  add_test(NAME standard_tests COMMAND standard_tests --gtest_brief=1)

  pgnlint_add_test(grammar_tests grammar/reader_test.cpp)
  target_link_libraries(grammar_tests PRIVATE pgnlint_dependency::pegtl)
  pgnlint_add_test(validator_tests validator/chess_test.cpp validator/damage_test.cpp validator/findings_test.cpp
    validator/library_test.cpp validator/material_test.cpp validator/misread_test.cpp validator/rewrite_test.cpp
    validator/standard_first_test.cpp validator/text_test.cpp validator/tree_test.cpp validator/unwinnable_test.cpp)
  pgnlint_add_test(pipeline_tests validator/config_test.cpp validator/editing_test.cpp validator/request_test.cpp
    validator/pipeline_test.cpp)
  target_link_libraries(pipeline_tests PRIVATE pgnlint_engine)
  pgnlint_add_test(cli_tests cli/program_test.cpp)
  target_link_libraries(cli_tests PRIVATE pgnlint_cli)
  add_custom_target(threaded_tests DEPENDS pipeline_tests cli_tests)

  add_executable(example ${PROJECT_SOURCE_DIR}/docs/examples/replay.cpp)
  target_link_libraries(example PRIVATE pgnlint::pgnlint)
  pgnlint_set_options(example)
  add_executable(example_add_variation ${PROJECT_SOURCE_DIR}/docs/examples/add_variation.cpp)
  target_link_libraries(example_add_variation PRIVATE pgnlint::pgnlint)
  pgnlint_set_options(example_add_variation)

  add_test(NAME program_tests COMMAND ${PGNLINT_PYTEST} -q -p no:cacheprovider --numprocesses auto
    ${CMAKE_CURRENT_SOURCE_DIR}/program ${CMAKE_CURRENT_SOURCE_DIR}/scripts)
  set_tests_properties(program_tests PROPERTIES
    ENVIRONMENT "PGNLINT=$<TARGET_FILE:pgnlint>;PGNLINT_EXAMPLE=$<TARGET_FILE:example>;PGNLINT_SANITIZERS=${PGNLINT_SANITIZERS}")
endif()

if(PGNLINT_BUILD_BENCHMARKS)
  find_package(benchmark REQUIRED)
  add_executable(benchmarks benchmarks/benchmarks.cpp)
  target_link_libraries(benchmarks PRIVATE pgnlint_test_support benchmark::benchmark_main)
  pgnlint_set_options(benchmarks)
  add_executable(fit_traits fitting/fit_traits.cpp)
  target_link_libraries(fit_traits PRIVATE pgnlint::pgnlint pgnlint_internal_headers)
  pgnlint_set_options(fit_traits)
endif()

if(PGNLINT_BUILD_FUZZERS)
  foreach(format pgn fen epd)
    add_executable(fuzz_${format} fuzz/fuzzer.cpp)
    target_compile_definitions(fuzz_${format} PRIVATE PGNLINT_FUZZED_FORMAT=${format})
    target_link_libraries(fuzz_${format} PRIVATE pgnlint_test_support)
    target_link_options(fuzz_${format} PRIVATE -fsanitize=fuzzer)
    pgnlint_set_options(fuzz_${format})
  endforeach()
endif()

find_package(GTest REQUIRED)

set(LITHO_TEST_DATA "${PROJECT_SOURCE_DIR}/../shared/data" CACHE PATH
  "Public data sets; the tests that need them are skipped without")

# One program for each folder of tests/core.
file(GLOB_RECURSE core_tests CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/core"
  core/*_test.cpp)
list(TRANSFORM core_tests REPLACE "/.*" "" OUTPUT_VARIABLE core_folders)
list(REMOVE_DUPLICATES core_folders)
foreach(folder IN LISTS core_folders)
  file(GLOB sources CONFIGURE_DEPENDS core/${folder}/*.cpp)
  set(target ${folder}_tests)
  add_executable(${target} ${sources})
  target_include_directories(${target} PRIVATE core)
  target_link_libraries(${target} PRIVATE LithoEntropy::Core GTest::gmock GTest::gtest_main)
  # Test code compiles twice as fast this way; the core under test stays optimised.
  target_compile_options(${target} PRIVATE -O0)
  litho_enable_warnings(${target})
  add_test(NAME core.${folder} COMMAND ${target})
  set_tests_properties(core.${folder} PROPERTIES
    LABELS core ENVIRONMENT "LITHO_TEST_DATA=${LITHO_TEST_DATA}")
endforeach()

add_subdirectory(fuzz)

find_package(benchmark REQUIRED)
add_executable(core_benchmark benchmarks/core_benchmark.cpp)
target_link_libraries(core_benchmark PRIVATE LithoEntropy::Core benchmark::benchmark)
litho_enable_warnings(core_benchmark)

add_executable(layer_entropy ../examples/core/layer_entropy.cpp)
target_link_libraries(layer_entropy PRIVATE LithoEntropy::Core)
litho_enable_warnings(layer_entropy)
add_test(NAME core.example COMMAND layer_entropy)
# The cell is cover in 1 of 4 realizations, and in 1 of the 2 whose log shows nothing else.
set_tests_properties(core.example PROPERTIES
  LABELS core PASS_REGULAR_EXPRESSION "Cell 3: 0.811 bits, 0.500 after")

if(NOT LITHO_BUILD_PLUGIN)
  return()
endif()

find_program(LITHO_PVPYTHON pvpython HINTS "${ParaView_PREFIX_PATH}/bin" REQUIRED)
cmake_path(GET LITHO_PVPYTHON PARENT_PATH paraview_bin)
find_program(LITHO_XVFB_RUN xvfb-run REQUIRED)
set(LITHO_GEMPY_PYTHON "" CACHE FILEPATH
  "A Python that has GemPy; the manual's GemPy recipe is skipped without")

# One test for each file, labelled with its folder.
file(GLOB python_tests CONFIGURE_DEPENDS */test_*.py)
foreach(file IN LISTS python_tests)
  string(REGEX REPLACE ".*/([a-z]+)/test_(.*)\\.py" "\\1" layer "${file}")
  string(REGEX REPLACE ".*/([a-z]+)/test_(.*)\\.py" "\\1.\\2" name "${file}")
  # Without -noreset, Xvfb refuses connections for a moment after its last client has left.
  add_test(NAME ${name} COMMAND "${LITHO_XVFB_RUN}" -a -s "-screen 0 1600x1000x24 -noreset"
    "${LITHO_PVPYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}/run_pytest.py" "${file}")
  set(environment
    "PV_PLUGIN_PATH=${LITHO_PLUGIN_PATH}"
    "XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}/config/${name}"
    "LITHO_TEST_DATA=${LITHO_TEST_DATA}"
    "LITHO_GEMPY_PYTHON=${LITHO_GEMPY_PYTHON}"
    "LITHO_PARAVIEW_BIN=${paraview_bin}"
    "PYTHONDONTWRITEBYTECODE=1")
  set_tests_properties(${name} PROPERTIES LABELS ${layer} ENVIRONMENT "${environment}" TIMEOUT 900)
endforeach()

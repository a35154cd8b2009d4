cmake_minimum_required(VERSION 3.21)
project(LithoEntropy VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "Entropy and mutual information of ensembles of geological models")

option(LITHO_BUILD_PLUGIN "Build the ParaView plugin, not only the core library" ON)
option(LITHO_BUILD_TESTS "Build the tests and benchmarks" OFF)
option(LITHO_WARNINGS_AS_ERRORS "Fail on compiler warnings" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

include(GNUInstallDirs)
include(cmake/Warnings.cmake)

add_subdirectory(core)
if(LITHO_BUILD_PLUGIN)
  include(cmake/Plugin.cmake)
endif()
include(cmake/Packages.cmake)
if(LITHO_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

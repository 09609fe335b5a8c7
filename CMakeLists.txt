cmake_minimum_required(VERSION 3.20)
project(srn VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "Co-simulation of stochastic-resonance neural hardware")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(SRN_PROGRAM "Build the srn program as well as libsrn" ${is_top_level})
option(SRN_TESTS "Build the tests" OFF)
option(SRN_WERROR "Treat compiler warnings as errors" OFF)
option(SRN_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

if(is_top_level AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The build tree has an installation's layout, so srn finds its files in one way: beside itself.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")

# A fused multiply-add would make results depend on the processor.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wshadow -Wformat=2
                    $<$<BOOL:${SRN_WERROR}>:-Werror>)
# Clang 14 warns of a variable that only frees something, of each scalar loop, and of a long text in
# a list.
if(CMAKE_C_COMPILER_ID MATCHES Clang)
  add_compile_options(-Wno-unused-variable -Wno-pass-failed -Wno-string-concatenation)
endif()
if(SRN_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -g)
  add_link_options(-fsanitize=address,undefined)
endif()

add_subdirectory(cmodel)
if(SRN_PROGRAM)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET glib-2.0)
  add_subdirectory(testbench)
  add_subdirectory(sim)
  include(sim/packaging/install.cmake)
endif()
if(SRN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

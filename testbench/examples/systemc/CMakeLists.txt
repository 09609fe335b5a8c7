# cmake -S . -B build -DEXPORTED=DIR, where DIR was written by `srn export` at the default widths.
cmake_minimum_required(VERSION 3.20)
project(srn_platform CXX)
set(CMAKE_CXX_STANDARD 17)

find_package(verilator REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(SYSTEMC REQUIRED IMPORTED_TARGET systemc)

set(rtl "${CMAKE_CURRENT_SOURCE_DIR}/../../../rtl")
file(STRINGS "${rtl}/srn.f" sources)
list(TRANSFORM sources PREPEND "${rtl}/")

add_executable(platform platform.cpp)
target_include_directories(platform PRIVATE "${EXPORTED}")
target_link_libraries(platform PRIVATE PkgConfig::SYSTEMC)
verilate(platform SYSTEMC SOURCES ${sources} TOP_MODULE srn_core PREFIX Vsrn_core)

find_package(OpenMP REQUIRED COMPONENTS C)
pkg_check_modules(SIM REQUIRED IMPORTED_TARGET openblas lapacke inih jansson popt fftw3 sqlite3
                  zlib)
pkg_check_modules(NGSPICE REQUIRED IMPORTED_TARGET ngspice)
# GSL's own flags would bring a second, slow CBLAS.
find_library(GSL_LIBRARY gsl REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

add_subdirectory(rtl)

# The table of tuned defaults, as C initialisers.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS tuning/defaults.csv)
file(STRINGS tuning/defaults.csv rows)
list(POP_FRONT rows)
list(TRANSFORM rows TOUPPER)
list(TRANSFORM rows REPLACE "Y-G" "Y_G")
# Twice, as two empty cells share a comma.
list(TRANSFORM rows REPLACE ",," ",NAN,")
list(TRANSFORM rows REPLACE ",," ",NAN,")
list(TRANSFORM rows REPLACE "^.+$" "ROW(\\0)\n")
list(JOIN rows "" initialisers)
file(CONFIGURE OUTPUT defaults.inc CONTENT "${initialisers}")

# All but the programs' main(), so that the tests can link it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.c)
list(FILTER sources EXCLUDE REGEX "^rtl/|main[.]c$")
add_library(srn_sim STATIC ${sources})
target_include_directories(srn_sim PUBLIC . PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_definitions(srn_sim PUBLIC SRN_VERSION="${PROJECT_VERSION}" PRIVATE _GNU_SOURCE)
# Nothing reads errno or the floating-point flags after arithmetic, and so training vectorises.
target_compile_options(srn_sim PRIVATE -fno-math-errno -fno-trapping-math)
target_link_libraries(srn_sim PUBLIC srn_rtl PkgConfig::SIM OpenMP::OpenMP_C "${GSL_LIBRARY}"
                                     "${CSV_LIBRARY}")

add_executable(srn main.c)
target_link_libraries(srn PRIVATE srn_sim)

add_executable(srn-steps EXCLUDE_FROM_ALL "${PROJECT_SOURCE_DIR}/scripts/benchmarks/steps.c")
target_link_libraries(srn-steps PRIVATE srn_sim)

add_executable(srn-spice circuit/spice_main.c)
set_target_properties(srn-spice PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec/srn")
target_include_directories(srn-spice PRIVATE . "${PROJECT_SOURCE_DIR}/testbench")
target_link_libraries(srn-spice PRIVATE srn_model PkgConfig::GLIB PkgConfig::NGSPICE)
add_dependencies(srn_sim srn-spice)
srn_link(sim/circuit/netlists share/srn/netlists)
srn_link(sim/study/shipped share/srn/studies)

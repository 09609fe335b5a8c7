find_package(OpenMP REQUIRED COMPONENTS C)
pkg_check_modules(SIM REQUIRED IMPORTED_TARGET openblas lapacke inih jansson popt)
# GSL's own flags would bring a second, slow CBLAS.
find_library(GSL_LIBRARY gsl REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

add_subdirectory(rtl)

# The table of tuned defaults, as C initialisers.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS tuning/defaults.csv)
file(STRINGS tuning/defaults.csv rows)
list(POP_FRONT rows)
list(TRANSFORM rows REPLACE ",," ",NAN,")
list(TRANSFORM rows REPLACE ",$" ",NAN")
list(TRANSFORM rows REPLACE "^.+$" "ROW(\\0)\n")
list(JOIN rows "" initialisers)
file(CONFIGURE OUTPUT defaults.inc CONTENT "${initialisers}")

# All but main(), so that the tests can link it.
add_library(srn_sim STATIC
  commands/compare.c commands/export.c commands/regress.c commands/run.c commands/tune.c
  data/cell.c data/layout.c data/mackey_glass.c data/series.c data/task.c data/text_file.c
  engine/float_engine.c engine/word_engine.c
  experiment/batch.c experiment/draw.c experiment/error_limit.c experiment/experiment.c
  experiment/fit.c experiment/on_rtl.c experiment/ranges.c experiment/statistics.c
  experiment/trial.c
  export/header.c export/images.c export/vectors.c
  regress/baseline.c regress/case.c regress/coverage.c regress/designs.c regress/far_tail.c
  regress/plan.c regress/random_network.c regress/rig.c regress/runner.c regress/triage.c
  regress/waivers.c
  regress/block/block_rig.c regress/block/generator.c regress/block/nodes.c
  regress/block/port_map.c regress/block/sums.c
  regress/core/control.c regress/core/core_rig.c regress/core/datapath.c regress/core/registers.c
  regress/core/tests.c regress/core/trial.c
  report/comparison_data.c report/comparison_plot.c report/comparison_text.c report/files.c
  report/gnuplot.c report/json.c report/junit.c report/progress.c report/regression_data.c
  report/regression_text.c report/text.c
  settings/arguments.c settings/help.c settings/settings.c settings/spelling.c settings/table.c
  settings/value.c
  tuning/defaults.c tuning/evolution.c tuning/search.c)
target_include_directories(srn_sim PUBLIC . PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_definitions(srn_sim PRIVATE _GNU_SOURCE)
target_link_libraries(srn_sim PUBLIC srn_rtl PkgConfig::SIM OpenMP::OpenMP_C "${GSL_LIBRARY}"
                                     "${CSV_LIBRARY}")

add_executable(srn main.c)
target_compile_definitions(srn PRIVATE SRN_VERSION="${PROJECT_VERSION}")
target_link_libraries(srn PRIVATE srn_sim)

add_library(harness_test_support STATIC faults.c support.c)
target_link_libraries(harness_test_support PUBLIC srn_sim test_support)

foreach(subject cache faults lockstep session timing waveform)
  srn_add_criterion_test(test_harness_${subject} LABEL rtl SOURCES test_${subject}.c
                         LIBRARIES harness_test_support)
endforeach()

add_executable(build_harness build_harness.c)
set_target_properties(build_harness PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                               "${PROJECT_BINARY_DIR}/tests")
target_link_libraries(build_harness PRIVATE srn_rtl)
add_dependencies(test_harness_cache build_harness)

# Verilator carries GTKWave's FST library as source, which spares the tests a desktop program.
find_package(verilator REQUIRED)
find_package(ZLIB REQUIRED)
set(fst "${VERILATOR_ROOT}/include/gtkwave")
add_library(fst_reader STATIC "${fst}/fstapi.c" "${fst}/fastlz.c" "${fst}/lz4.c")
set_target_properties(fst_reader PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_compile_definitions(fst_reader PRIVATE FST_CONFIG_INCLUDE="fst_config.h")
target_compile_options(fst_reader PRIVATE -w -O0)
target_include_directories(fst_reader SYSTEM PUBLIC "${fst}")
target_link_libraries(fst_reader PUBLIC ZLIB::ZLIB)
target_link_libraries(test_harness_waveform PRIVATE fst_reader)

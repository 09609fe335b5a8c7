add_library(harness_test_support STATIC random_network.c support.c)
target_include_directories(harness_test_support PUBLIC .. "${PROJECT_SOURCE_DIR}/testbench")
target_compile_definitions(harness_test_support PUBLIC BUILD_FOLDER="${PROJECT_BINARY_DIR}")
target_link_libraries(harness_test_support PUBLIC srn_rtl PkgConfig::CRITERION)

foreach(subject cache lockstep session timing)
  srn_add_criterion_test(test_harness_${subject} LABEL rtl SOURCES test_${subject}.c
                         LIBRARIES harness_test_support)
endforeach()

add_executable(build_harness build_harness.c)
set_target_properties(build_harness PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                               "${PROJECT_BINARY_DIR}/tests")
target_link_libraries(build_harness PRIVATE srn_rtl)
add_dependencies(test_harness_cache build_harness)

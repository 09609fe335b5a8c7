pkg_check_modules(CRITERION REQUIRED IMPORTED_TARGET criterion)

add_custom_target(unit_tests)

add_library(test_support STATIC images.c scratch.c)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC BUILD_FOLDER="${PROJECT_BINARY_DIR}"
                                               SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC PkgConfig::CRITERION PkgConfig::GLIB m)

# srn_add_criterion_test(NAME LABEL label SOURCES ... LIBRARIES ...)
# The label `unit` marks tests that need no RTL tool; these also run under the sanitizers.
function(srn_add_criterion_test name)
  cmake_parse_arguments(ARG "" "LABEL" "SOURCES;LIBRARIES" ${ARGN})
  add_executable(${name} ${ARG_SOURCES})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
  target_link_libraries(${name} PRIVATE ${ARG_LIBRARIES} test_support)
  if(ARG_LABEL STREQUAL unit)
    add_dependencies(unit_tests ${name})
  endif()
  add_test(NAME ${name} COMMAND ${name} --jobs 1)
  # Criterion ignores a leak unless the sanitizer aborts.
  set_tests_properties(${name} PROPERTIES LABELS ${ARG_LABEL} TIMEOUT 900
                       ENVIRONMENT "ASAN_OPTIONS=abort_on_error=1")
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()

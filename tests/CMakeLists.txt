pkg_check_modules(CRITERION REQUIRED IMPORTED_TARGET criterion)

add_custom_target(unit_tests)

# srn_add_criterion_test(NAME LABEL label SOURCES ... LIBRARIES ...)
# The label `unit` marks tests that need no RTL tool; these also run under the sanitizers.
function(srn_add_criterion_test name)
  cmake_parse_arguments(ARG "" "LABEL" "SOURCES;LIBRARIES" ${ARGN})
  add_executable(${name} ${ARG_SOURCES})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
  target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  target_link_libraries(${name} PRIVATE PkgConfig::CRITERION ${ARG_LIBRARIES})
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

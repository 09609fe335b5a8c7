pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)

add_library(cli_test_support STATIC program.c)
target_link_libraries(cli_test_support PUBLIC test_support PkgConfig::JANSSON)
add_dependencies(cli_test_support srn)

function(srn_add_cli_test name label)
  srn_add_criterion_test(${name} LABEL ${label} SOURCES ${ARGN} LIBRARIES cli_test_support)
endfunction()

srn_add_cli_test(test_cli unit test_compare.c test_run.c test_tune.c test_usage.c)
srn_add_cli_test(test_cli_rtl rtl test_cosim.c)
srn_add_cli_test(test_digests rtl test_digests.c)
srn_add_cli_test(test_accuracy model test_accuracy.c)

srn_add_cli_test(nightly_digests nightly test_digests.c)
srn_add_cli_test(nightly_accuracy nightly test_accuracy.c)
target_compile_definitions(nightly_digests PRIVATE FULL_TRIALS)
target_compile_definitions(nightly_accuracy PRIVATE SEEDS=1000)
set_tests_properties(nightly_digests PROPERTIES TIMEOUT 7200)

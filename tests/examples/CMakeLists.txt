# The core and the model in other people's tools.
srn_add_criterion_test(test_examples LABEL rtl SOURCES test_examples.c LIBRARIES cli_test_support)
srn_add_criterion_test(test_guides LABEL rtl SOURCES test_guides.c LIBRARIES cli_test_support)
srn_add_criterion_test(test_install LABEL rtl SOURCES test_install.c LIBRARIES cli_test_support)
add_dependencies(test_install srn_manual srn_shared)

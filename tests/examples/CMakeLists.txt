# The core and the model in other people's tools.
srn_add_criterion_test(test_examples LABEL rtl SOURCES test_examples.c LIBRARIES cli_test_support)

file(GLOB sources CONFIGURE_DEPENDS test_*.c)
srn_add_criterion_test(test_sim LABEL unit SOURCES bench.c ${sources} LIBRARIES srn_sim)

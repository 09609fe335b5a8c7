find_library(GMP_LIBRARY gmp REQUIRED)

add_library(model_test_support STATIC lone_nodes.c oracle.c)
target_include_directories(model_test_support PUBLIC .. "${PROJECT_SOURCE_DIR}/cmodel"
                                                     "${PROJECT_SOURCE_DIR}/sim")
target_link_libraries(model_test_support PUBLIC srn_model PkgConfig::GLIB "${GMP_LIBRARY}"
                                                "${GSL_LIBRARY}")

file(GLOB sources CONFIGURE_DEPENDS test_*.c)
srn_add_criterion_test(test_model LABEL unit SOURCES ${sources}
                       "${PROJECT_SOURCE_DIR}/sim/regress/random_network.c"
                       "${PROJECT_SOURCE_DIR}/sim/regress/random_lstm.c" LIBRARIES model_test_support)

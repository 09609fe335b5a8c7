# The client of the SystemC harness. It builds and spawns the harness, and links none of it.
add_library(srn_rtl STATIC build.c cache.c child.c core_session.c installation.c lstm_session.c
                           recipe.c session.c source.c taps.c toolchain.c)
target_include_directories(srn_rtl PUBLIC .. "${PROJECT_SOURCE_DIR}/testbench")
target_compile_definitions(srn_rtl PRIVATE _GNU_SOURCE SRN_SYSTEMC_LIBRARY="${SYSTEMC_LIBRARY}"
                                           SRN_SYSTEMC_INCLUDE="${SYSTEMC_INCLUDE}")
target_link_libraries(srn_rtl PUBLIC srn_model PkgConfig::GLIB)

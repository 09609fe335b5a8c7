# The program, all that it reads at run time, its manual, and the Debian package of everything.
install(TARGETS srn DESTINATION bin)
install(TARGETS srn-spice DESTINATION libexec/srn)
install(DIRECTORY rtl testbench DESTINATION share/srn USE_SOURCE_PERMISSIONS
        REGEX "/testbench/(CMakeLists.txt|formal)$" EXCLUDE)
install(DIRECTORY sim/circuit/netlists DESTINATION share/srn)
install(DIRECTORY sim/study/shipped/ DESTINATION share/srn/studies)
install(FILES README.md DESTINATION share/doc/srn)
install(DIRECTORY docs DESTINATION share/doc/srn)
install(FILES sim/packaging/completion.bash DESTINATION share/bash-completion/completions RENAME srn)

add_custom_command(OUTPUT srn.1 COMMAND srn manual >srn.1 DEPENDS srn)
add_custom_target(srn_manual ALL DEPENDS srn.1)
install(FILES "${PROJECT_BINARY_DIR}/srn.1" DESTINATION share/man/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The srn developers")
set(CPACK_PACKAGE_DESCRIPTION "A bit-accurate C model, synthesisable cores, and a SystemC testbench that
checks one against the other under analogue noise.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION electronics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Beside the libraries that it links, srn compiles testbenches and draws plots.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "verilator, g++, libsystemc-dev, zlib1g-dev, gnuplot-nox | gnuplot")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS dataset-fashion-mnist)
include(CPack)

# libsrn, for CMake and for pkg-config. The folders are fixed, as srn finds the library beside itself.
install(TARGETS srn_model srn_shared EXPORT srn DESTINATION lib)
install(DIRECTORY include/srn DESTINATION include)
install(DIRECTORY examples DESTINATION share/doc/srn PATTERN __pycache__ EXCLUDE)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(srn-config-version.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT srn NAMESPACE srn:: FILE srn-config.cmake DESTINATION lib/cmake/srn)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/srn-config-version.cmake" DESTINATION lib/cmake/srn)

configure_file(packaging/srn.pc.in srn.pc @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/srn.pc" DESTINATION lib/pkgconfig)

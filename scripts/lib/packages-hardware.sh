# shellcheck shell=bash
# Packages for the tests of the RTL.
TEST_PACKAGES+=(iverilog yosys)

# shellcheck shell=bash
# Packages for the regression and its tests.

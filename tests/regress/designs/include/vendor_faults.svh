`define MISMATCH 1
`define HANG 2
`define CRASH 3
`define SPIN 4
`define ASSERTION 5

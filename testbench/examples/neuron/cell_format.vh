`define CELL_BITS 16
`define CELL_POINT 12

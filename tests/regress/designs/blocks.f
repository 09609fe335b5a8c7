-F ../../../rtl/srn.f
blocks.sv

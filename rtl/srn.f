generated/srn_constants_pkg.sv
generated/srn_registers_pkg.sv
srn_pkg.sv
srn_core.sv

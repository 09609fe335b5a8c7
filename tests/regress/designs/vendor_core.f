// The shipped core, inside a wrapper.
-F ../../../rtl/srn.f
+incdir+include
vendor_core.sv

"""rtl/registers.toml as a SystemVerilog package, a C header and two tables in the manual."""

import tomllib

from . import BANNER, ROOT, with_section

ADDRESS_BITS = 12
DEFINITIONS = tomllib.loads((ROOT / "rtl/registers.toml").read_text(encoding="utf-8"))
REGISTERS: dict[str, tuple[int, str, str]] = DEFINITIONS["registers"]
VALUES: dict[str, tuple[int, str]] = DEFINITIONS["values"]


def check_addresses() -> None:
    free = set(range(0, 1 << ADDRESS_BITS, 4))
    for name, (address, _, _) in REGISTERS.items():
        if address not in free:
            raise ValueError(f"{name}: address {address:#x} is unaligned, too high or taken")
        free.remove(address)


def package() -> list[str]:
    return [
        f"// {BANNER}",
        "package srn_registers_pkg;",
        f"  localparam int ADDRESS_BITS = {ADDRESS_BITS};",
        "  // verilator lint_off UNUSEDPARAM",
        *(
            f"  localparam logic [{ADDRESS_BITS - 1}:0] {name} = {ADDRESS_BITS}'h{address:03x};"
            for name, (address, _, _) in REGISTERS.items()
        ),
        "",
        *(
            f"  localparam logic [31:0] {name} = 32'h{value:08x};"
            for name, (value, _) in VALUES.items()
        ),
        "  // verilator lint_on UNUSEDPARAM",
        "endpackage",
    ]


def header() -> list[str]:
    return [
        f"// {BANNER}",
        "// The core's registers, as byte addresses, and their named values. See docs/core.md.",
        "// clang-format off",
        "#ifndef SRN_REGISTERS_H",
        "#define SRN_REGISTERS_H",
        "",
        *(
            f"#define SRN_REG_{name} 0x{address:03x}U // {access}: {meaning}"
            for name, (address, access, meaning) in REGISTERS.items()
        ),
        "",
        *(
            f"#define SRN_{name} 0x{value:08x}U // {meaning}"
            for name, (value, meaning) in VALUES.items()
        ),
        "",
        "// Calls X(NAME, address, access) for each register, and Y(NAME, value) for each value.",
        "#define SRN_REGISTERS(X) \\",
        *(f'    X({name}, SRN_REG_{name}, "{row[1]}") \\' for name, row in REGISTERS.items()),
        "",
        "#define SRN_REGISTER_VALUES(Y) \\",
        *(f"    Y({name}, SRN_{name}) \\" for name in VALUES),
        "",
        "#endif",
    ]


def tables() -> list[str]:
    return [
        "| Address | Register | Access | Meaning |",
        "| --- | --- | --- | --- |",
        *(
            f"| 0x{address:03x} | `{name}` | {access} | {meaning} |"
            for name, (address, access, meaning) in REGISTERS.items()
        ),
        "",
        "| Name | Value | Meaning |",
        "| --- | --- | --- |",
        *(f"| `{name}` | {value:#x} | {meaning} |" for name, (value, meaning) in VALUES.items()),
    ]


def files() -> dict[str, str]:
    check_addresses()
    return {
        "rtl/generated/srn_registers_pkg.sv": "\n".join(package()) + "\n",
        "cmodel/include/srn/registers.h": "\n".join(header()) + "\n",
        "docs/core.md": with_section("docs/core.md", "registers", tables()),
    }

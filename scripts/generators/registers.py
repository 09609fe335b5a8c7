"""rtl/registers.toml as a SystemVerilog package, a C header and tables in the manual."""

import tomllib

from . import BANNER, ROOT, with_section

ADDRESS_BITS = 12
DEFINITIONS = tomllib.loads((ROOT / "rtl/registers.toml").read_text(encoding="utf-8"))
Registers = dict[str, tuple[int, str, str]]
Values = dict[str, tuple[int, str]]
CORE_REGISTERS: Registers = DEFINITIONS["registers"]
LSTM_REGISTERS: Registers = {
    name: (address or CORE_REGISTERS[name][0], access, meaning)
    for name, (address, access, meaning) in DEFINITIONS["lstm_registers"].items()
}
CORE_VALUES: Values = DEFINITIONS["values"]
LSTM_VALUES: Values = DEFINITIONS["lstm_values"]
REGISTERS = CORE_REGISTERS | {
    name: row for name, row in LSTM_REGISTERS.items() if name not in CORE_REGISTERS
}
VALUES = CORE_VALUES | LSTM_VALUES


def check_addresses() -> None:
    free = set(range(0, 1 << ADDRESS_BITS, 4))
    for name, (address, _, _) in REGISTERS.items():
        if address not in free:
            raise ValueError(f"{name}: address {address:#x} is unaligned, too high or taken")
        free.remove(address)


def listing(macro: str, registers: Registers) -> list[str]:
    return [
        f"#define {macro}(X) \\",
        *(f'    X({name}, SRN_REG_{name}, "{row[1]}") \\' for name, row in registers.items()),
        "",
    ]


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
        "// The cores' registers, as byte addresses, and their named values. See docs/core.md.",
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
        *listing("SRN_REGISTERS", CORE_REGISTERS),
        *listing("SRN_LSTM_REGISTERS", LSTM_REGISTERS),
        "#define SRN_REGISTER_VALUES(Y) \\",
        *(f"    Y({name}, SRN_{name}) \\" for name in CORE_VALUES),
        "",
        "#endif",
    ]


def tables(registers: Registers, values: Values) -> list[str]:
    return [
        "| Address | Register | Access | Meaning |",
        "| --- | --- | --- | --- |",
        *(
            f"| 0x{address:03x} | `{name}` | {access} | {meaning} |"
            for name, (address, access, meaning) in registers.items()
        ),
        "",
        "| Name | Value | Meaning |",
        "| --- | --- | --- |",
        *(f"| `{name}` | {value:#x} | {meaning} |" for name, (value, meaning) in values.items()),
    ]


def files() -> dict[str, str]:
    check_addresses()
    return {
        "rtl/generated/srn_registers_pkg.sv": "\n".join(package()) + "\n",
        "cmodel/include/srn/registers.h": "\n".join(header()) + "\n",
        **{
            page: with_section(page, "registers", tables(registers, values))
            for page, registers, values in (
                ("docs/core.md", CORE_REGISTERS, CORE_VALUES),
                ("docs/lstm-core.md", LSTM_REGISTERS, LSTM_VALUES),
            )
        },
    }

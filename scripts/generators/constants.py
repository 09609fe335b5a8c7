"""cmodel/constants.toml as a C header, a SystemVerilog package and a table in the manual."""

import tomllib

from . import BANNER, ROOT, with_section

DEFINITIONS: dict[str, tuple[int, str]] = tomllib.loads(
    (ROOT / "cmodel/constants.toml").read_text(encoding="utf-8")
)["constants"]
VALUES = {name: value for name, (value, _) in DEFINITIONS.items()}


def files() -> dict[str, str]:
    rows = [(name, value, meaning) for name, (value, meaning) in DEFINITIONS.items()]
    header = [
        f"// {BANNER}",
        "// clang-format off",
        "#ifndef SRN_CONSTANTS_H",
        "#define SRN_CONSTANTS_H",
        "",
        *(f"#define SRN_{name} {value} // {meaning}" for name, value, meaning in rows),
        "",
        "#endif",
    ]
    package = [
        f"// {BANNER}",
        "package srn_constants_pkg;",
        "  // verilator lint_off UNUSEDPARAM",
        *(f"  localparam int {name} = {value};  // {meaning}" for name, value, meaning in rows),
        "  // verilator lint_on UNUSEDPARAM",
        "endpackage",
    ]
    table = [
        "| Name | Value | Meaning |",
        "| --- | --- | --- |",
        *(f"| `{name}` | {value} | {meaning} |" for name, value, meaning in rows),
    ]
    return {
        "cmodel/include/srn/constants.h": "\n".join(header) + "\n",
        "rtl/generated/srn_constants_pkg.sv": "\n".join(package) + "\n",
        "docs/numerics.md": with_section("docs/numerics.md", "constants", table),
    }

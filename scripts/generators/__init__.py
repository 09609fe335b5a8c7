"""Generators of the files that the model, the RTL and the manual share."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BANNER = "Written by scripts/generate. Do not edit."


def with_section(page: str, section: str, lines: list[str]) -> str:
    """The text of a page, with `lines` between its two markers for `section`."""
    begin, end = f"<!-- begin {section} -->\n", f"<!-- end {section} -->\n"
    head, rest = (ROOT / page).read_text(encoding="utf-8").split(begin)
    return head + begin + "\n".join(lines) + "\n" + end + rest.split(end)[1]

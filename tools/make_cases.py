"""Export each part of the cases as an STL file. It needs OpenSCAD and the font Liberation Sans.

python -m tools.make_cases
"""

import hashlib
import subprocess
from pathlib import Path

CASES = Path(__file__).parents[1] / "hardware" / "cases"
PARTS = {"seat_box": ("shell", "floor"), "pod": ("shell", "floor", "hood")}
# A binary STL file begins with this many bytes of free text.
HEADER_BYTES = 80


def file_of(case: str, part: str) -> Path:
    return CASES / f"{case}_{part}.stl"


def header_of(case: str) -> bytes:
    """It names the sources, so that a test can tell when a file is out of date."""
    sources = b"".join((CASES / f"{name}.scad").read_bytes() for name in ("common", case))
    return f"Wolfmoot {hashlib.sha256(sources).hexdigest()}".encode().ljust(HEADER_BYTES)


def main() -> None:
    for case, parts in PARTS.items():
        for part in parts:
            file = file_of(case, part)
            flags = ("--export-format", "binstl", "-D", f'part="{part}"', "-o", file)
            subprocess.run(["openscad", "--quiet", *flags, CASES / f"{case}.scad"], check=True)
            file.write_bytes(header_of(case) + file.read_bytes()[HEADER_BYTES:])
            print(file)


if __name__ == "__main__":
    main()

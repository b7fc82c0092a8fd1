#!/usr/bin/env python3
"""Usage: make-icon.py RSVG_CONVERT SVG ICO. Draws a Windows icon, with a PNG for each size."""

import struct
import subprocess
import sys
from pathlib import Path

SIZES = (16, 24, 32, 48, 64, 256)
HEADER = struct.Struct("<3H")
ENTRY = struct.Struct("<4B2H2I")


def main(converter: str, source: str, destination: str) -> None:
    entries = pictures = b""
    for size in SIZES:
        png = subprocess.check_output([converter, f"--width={size}", f"--height={size}", source])
        offset = HEADER.size + ENTRY.size * len(SIZES) + len(pictures)
        entries += ENTRY.pack(size % 256, size % 256, 0, 0, 1, 32, len(png), offset)
        pictures += png
    Path(destination).write_bytes(HEADER.pack(0, 1, len(SIZES)) + entries + pictures)


if __name__ == "__main__":
    main(*sys.argv[1:])

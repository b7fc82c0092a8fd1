#!/usr/bin/env python3
"""Solves every shipped level, and rewrites what is recorded about it: its solution.csv, its
line in tests/campaigns/hashes.txt and its figures in docs/levels.md."""

import argparse
import json
import subprocess
from pathlib import Path
from typing import Any

CAMPAIGNS = Path(__file__).resolve().parent
ROOT = CAMPAIGNS.parent.parent
HASHES = ROOT / "tests/campaigns/hashes.txt"
TABLES = ROOT / "docs/levels.md"


def read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def run(cli: str, *arguments: str | Path) -> Any:
    done = subprocess.run([cli, *arguments, "--json"], stdout=subprocess.PIPE, check=False)
    return json.loads(done.stdout)


def shipped_levels() -> list[Path]:
    levels = []
    for path in sorted(CAMPAIGNS.glob("*/campaign.json")):
        campaign = read_json(path)
        levels += [path.parent / name for name in [*campaign["levels"], campaign["endless"]]]
    return levels


def figures(report: Any) -> list[str]:
    """The cells of a table's row, after the level's title and idea."""
    towers = read_json(ROOT / "data/rules/config.json")["tower"]
    shares = report["tower_shares"]
    dragon = [f"{report['dragon_share']:.0%}"] if report.get("dragon_share") else []
    best = towers[max(shares, key=shares.get)]["name"]
    return [str(report["difficulty"]), report["greedy_outcome"], *dragon, best]


def write_row(title: str, cells: list[str]) -> None:
    lines = TABLES.read_text(encoding="utf-8").splitlines()
    rows = [i for i, line in enumerate(lines) if line.startswith(f"| {title} |")]
    if not rows:
        raise SystemExit(f"{TABLES} needs a row for {title}, with the level's idea.")
    idea = lines[rows[0]].split("|")[2].strip()
    lines[rows[0]] = "| " + " | ".join([title, idea, *cells]) + " |"
    print(lines[rows[0]], flush=True)
    TABLES.write_text("\n".join(lines) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", type=Path, help="solve only these level folders")
    parser.add_argument("--cli", default=str(ROOT / "build/dragonkeep-cli"))
    options = parser.parse_args()

    for level in options.levels or shipped_levels():
        report = run(options.cli, "balance", level, "--save-plan", level / "solution.csv")
        write_row(read_json(level / "config.json")["level"]["title"], figures(report))

    lines = []
    for level in shipped_levels():
        replay = run(options.cli, "simulate", level, "--plan", level / "solution.csv")
        lines.append(f"{replay['state_hash']} {level.relative_to(CAMPAIGNS)}\n")
    HASHES.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Solves every shipped level, and rewrites what is recorded about it: its solutions, its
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
        levels += [path.parent / name for name in [*campaign["levels"], campaign.get("endless")]
                   if name]
    return levels


def figures(level: Path, report: Any) -> list[str]:
    """The cells of a table's row, after the level's title and idea."""
    towers = read_json(ROOT / "data/rules/config.json")["tower"]
    towers |= read_json(level.parent / "config.json").get("tower", {})
    shares = report["tower_shares"]
    dragon = [f"{report['dragon_share']:.0%}"] if report.get("dragon_share") else []
    best = towers[max(shares, key=shares.get)]["name"]
    return [str(report["difficulty"]), report["greedy_outcome"], *dragon, best]


def upgrades_for(level: Path) -> list[str]:
    """Options for what three stars on each earlier level buy, one rank of each upgrade in turn."""
    stars = 3 * read_json(level.parent / "campaign.json")["levels"].index(level.name)
    upgrades = read_json(level.parent / "config.json")["level"]["upgrades"]
    ranks = {}
    for rank in range(1, 1 + max(upgrade["ranks"] for upgrade in upgrades)):
        for upgrade in upgrades:
            if rank <= upgrade["ranks"] and upgrade["stars"] <= stars:
                stars -= upgrade["stars"]
                ranks[upgrade["name"]] = rank
    return [f"--upgrade={name}={rank}" for name, rank in ranks.items()]


def prove(cli: str, level: Path, name: str, option: str) -> None:
    report = run(cli, "solve", level, option, *upgrades_for(level), "--save-plan", level / name)
    print(f"  {name}: {report['outcome']}, difficulty {report['difficulty']}", flush=True)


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
        write_row(read_json(level / "config.json")["level"]["title"], figures(level, report))
        if "challenge" in read_json(level / "config.json")["level"]:
            prove(options.cli, level, "solution-hard.csv", "--difficulty=hard")
            prove(options.cli, level, "solution-challenge.csv", "--challenge")

    lines = []
    for level in shipped_levels():
        replay = run(options.cli, "simulate", level, "--plan", level / "solution.csv")
        lines.append(f"{replay['state_hash']} {level.relative_to(CAMPAIGNS)}\n")
    HASHES.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Solves every shipped level, and rewrites what is recorded about it: those solutions that no
longer hold, its line in tests/campaigns/hashes.txt and its figures in docs/levels.md."""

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
    """The report, which is empty where the command refuses its input and says why."""
    done = subprocess.run([cli, *arguments, "--json"], stdout=subprocess.PIPE, check=False)
    return json.loads(done.stdout or "{}")


def shipped_levels() -> list[Path]:
    levels = []
    for path in sorted(CAMPAIGNS.glob("*/campaign.json")):
        campaign = read_json(path)
        levels += [path.parent / name for name in [*campaign["levels"], campaign.get("endless")]
                   if name]
    return levels


def replay(cli: str, level: Path, name: str) -> Any:
    return run(cli, "simulate", level, "--plan", level / name)


def hash_line(level: Path, report: Any) -> str:
    return f"{report['state_hash']} {level.resolve().relative_to(CAMPAIGNS)}\n"


def solution_figures(level: Path, report: Any) -> list[str]:
    """The cells of a table's row that describe the solution."""
    towers = read_json(ROOT / "data/rules/config.json")["tower"]
    towers |= read_json(level.parent / "config.json").get("tower", {})
    shares = report["tower_shares"]
    dragon = [f"{report['dragon_share']:.0%}"] if report.get("dragon_share") else []
    best = towers[max(shares, key=shares.get)]["name"]
    return [*dragon, best]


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
    if replay(cli, level, name).get("outcome") == "won":
        return
    report = run(cli, "solve", level, option, *upgrades_for(level), "--save-plan", level / name)
    print(f"  {name}: {report['outcome']}, difficulty {report['difficulty']}", flush=True)


def write_row(title: str, cells: list[str]) -> None:
    """Replaces the cells after the level's idea, as far as the new ones go."""
    lines = TABLES.read_text(encoding="utf-8").splitlines()
    rows = [i for i, line in enumerate(lines) if line.startswith(f"| {title} |")]
    if not rows:
        raise SystemExit(f"{TABLES} needs a row for {title}, with the level's idea.")
    row = [cell.strip() for cell in lines[rows[0]].split("|")[1:-1]]
    row[2:2 + len(cells)] = cells
    lines[rows[0]] = "| " + " | ".join(row) + " |"
    print(lines[rows[0]], flush=True)
    TABLES.write_text("\n".join(lines) + "\n", encoding="utf-8")


def measure(cli: str, level: Path) -> None:
    old = replay(cli, level, "solution.csv")
    holds = "state_hash" in old and hash_line(level, old) in HASHES.read_text(encoding="utf-8")
    saving = [] if holds else ["--save-plan", str(level / "solution.csv")]
    report = run(cli, "balance", level, *saving)
    rules = read_json(level / "config.json")["level"]
    write_row(rules["title"], [str(report["difficulty"]), report["greedy_outcome"],
                               *([] if holds else solution_figures(level, report))])
    if "challenge" in rules:
        prove(cli, level, "solution-hard.csv", "--difficulty=hard")
        prove(cli, level, "solution-challenge.csv", "--challenge")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", type=Path, help="solve only these level folders")
    parser.add_argument("--cli", default=str(ROOT / "build/dragonkeep-cli"))
    options = parser.parse_args()

    for level in options.levels or shipped_levels():
        measure(options.cli, level)

    lines = [hash_line(level, replay(options.cli, level, "solution.csv"))
             for level in shipped_levels()]
    HASHES.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Reads llvm-cov's LCOV report, prints each module's share of covered lines, and names the lines that are left."""

import itertools
import sys
from collections import defaultdict
from pathlib import Path

GOAL: int = 90
SOURCES: Path = Path(__file__).resolve().parent.parent / "Sources"


def stretches(numbers: list[int]) -> str:
    groups = ([n for _, n in group] for _, group in itertools.groupby(enumerate(numbers), lambda p: p[1] - p[0]))
    return " ".join(str(group[0]) if len(group) == 1 else f"{group[0]}-{group[-1]}" for group in groups)


def main() -> int:
    counts: dict[Path, dict[int, int]] = defaultdict(dict)
    for line in sys.stdin:
        key, _, value = line.strip().partition(":")
        if key == "SF":
            file = Path(value)
        elif key == "DA" and file.is_relative_to(SOURCES) and file.suffix == ".swift":
            number, count = map(int, value.split(",")[:2])
            counts[file.relative_to(SOURCES)][number] = count

    modules: dict[str, list[int]] = defaultdict(list)
    for file, lines in sorted(counts.items()):
        modules[file.parts[0]] += lines.values()
        if missed := [number for number, count in lines.items() if count == 0]:
            print(f"Sources/{file}: {stretches(missed)}")
    shares = {name: 100 * sum(map(bool, lines)) / len(lines) for name, lines in modules.items()}
    for name, share in shares.items():
        print(f"{share:5.1f}% {name}{'' if share >= GOAL else f'  (under {GOAL}%)'}")
    return 0 if shares and min(shares.values()) >= GOAL else 1


if __name__ == "__main__":
    sys.exit(main())

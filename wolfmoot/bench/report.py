"""Runs the parts of the benchmark, and prints what they found."""

import importlib
import json
import os
import platform
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from engine.errors import BadInput
from hardware.pi import model
from wolfmoot.bench.figure import Figure


def print_text(parts: Iterable[str]) -> bool:
    """Print each part as soon as it is measured. Return whether every target holds."""
    machine = _machine()
    print("{processor}, {cores} cores, {system}, Python {python}".format_map(machine), flush=True)
    if (machine["load"] or 0) > machine["cores"] / 2:
        print(f"The machine is busy (load {machine['load']}), so the times will be too long.", flush=True)
    holds: list[bool] = []
    skipped = ""
    for part in parts:
        figures, why_not = _measure(part)
        rows = [f"  skipped: {why_not}"] if why_not else map(_row, figures)
        print("", part, *rows, sep="\n", flush=True)
        holds += [figure.holds for figure in figures if figure.target]
        skipped += f" Skipped: {part}." if why_not else ""
    print(f"\nTargets that hold: {sum(holds)} of {len(holds)}.{skipped}")
    return all(holds)


def print_json(parts: Iterable[str]) -> bool:
    """Return whether every target holds."""
    machine, results, holds = _machine(), [], True
    for part in parts:
        figures, why_not = _measure(part)
        results.append({"part": part, "figures": list(map(asdict, figures)), "skipped": why_not})
        holds &= all(figure.holds for figure in figures)
    print(json.dumps({"machine": machine, "parts": results, "holds": holds}, indent=2))
    return holds


def _machine() -> dict[str, Any]:
    """`load` is the number of busy processes over the minute before, where the system tells it."""
    return {
        "processor": model() or _processor(),
        "cores": os.cpu_count() or 1,
        "system": f"{platform.system()} {platform.machine()}",
        "python": platform.python_version(),
        "load": round(os.getloadavg()[0], 1) if hasattr(os, "getloadavg") else None,
    }


def _processor() -> str:
    with suppress(OSError):
        facts = Path("/proc/cpuinfo").read_text(encoding="utf-8", errors="replace")
        if found := re.search(r"^model name\s*: (.+)", facts, re.MULTILINE):
            return found[1]
    return platform.processor() or platform.machine()


def _measure(part: str) -> tuple[list[Figure], str]:
    """Its figures, or else why this machine cannot run it."""
    try:
        return importlib.import_module(f"wolfmoot.bench.{part}").measure(), ""
    except BadInput as reason:
        return [], str(reason)


def _row(figure: Figure) -> str:
    value = f"{figure.value:,.{0 if figure.value >= 1000 else 1 if figure.value >= 10 else 2}f}"
    verdict = f"{'holds' if figure.holds else 'MISSED'}: {figure.target}" if figure.target else ""
    return f"  {figure.name:<54} {value:>9} {figure.unit:<12} {verdict}".rstrip()

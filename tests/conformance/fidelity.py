"""How many blocks have the same DAG as in LLVM 22, phase by phase."""

import hashlib
import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from fingerprints import dumps, fingerprint
from machines import CACHE, Machine

HERE = Path(__file__).parent

# LLVM's headings, with dagscope's names for the phases that they follow.
PHASES = {
    "Initial": "initial",
    "Optimized lowered": "combine1",
    "Type-legalized": "legalize-types",
    "Legalized": "legalize",
    "Optimized legalized": "combine2",
    "Selected": "isel",
}

# Smaller blocks, such as a lone jump, would flatter the figures.
FEWEST_NODES = 8


def reference(module: Path, machine: Machine, level: int) -> tuple[Path, dict[str, list[int]]]:
    """The IR that LLVM lowered, and for each block that counts, the digest of its DAG in each phase."""
    inputs = [module, *(HERE / name for name in ["reference.py", "fingerprints.py", "requirements.txt"])]
    key = hashlib.sha256(b"".join(path.read_bytes() for path in inputs) + f"{machine} {level}".encode()).hexdigest()
    lowered = CACHE / "reference" / f"{module.stem}.{key[:16]}.ll"
    saved = lowered.with_suffix(".json")
    if not saved.exists():
        saved.parent.mkdir(parents=True, exist_ok=True)
        command = [sys.executable, str(HERE / "reference.py"), machine.name, str(level), str(module), str(lowered)]
        # LLVM writes a few bytes at a time, which is much slower through a pipe.
        with tempfile.TemporaryFile("w+") as output:
            subprocess.run(command, stderr=output, check=True)
            output.seek(0)
            log = output.read()
        counted = {
            block: [fingerprint(dags[heading]).digest for heading in PHASES]
            for block, dags in dumps(log).items()
            if fingerprint(dags["Initial"]).nodes >= FEWEST_NODES
        }
        saved.write_text(json.dumps(counted))
    return lowered, json.loads(saved.read_text())


def compare(dagscope: Path, machine: Machine, level: int, module: Path) -> tuple[Counter[str], list[str]]:
    """Counts blocks, refused functions and the matches in each phase. Also says where each miss first differs."""
    lowered, theirs = reference(module, machine, level)
    command = [str(dagscope), "show", str(lowered), "--target", machine.name, f"-O{level}"]
    shown = subprocess.run(command, capture_output=True, text=True, check=False)
    ours = dumps(shown.stdout)
    counts = Counter(refused=max(len(shown.stderr.splitlines()), shown.returncode != 0))
    misses = shown.stderr.splitlines()
    for block, expected in theirs.items():
        dags = ours.get(block, {})
        found = [fingerprint(dags[heading]).digest if heading in dags else None for heading in PHASES]
        same = {phase: a == b for phase, a, b in zip(PHASES.values(), found, expected, strict=True)}
        counts.update(["blocks", *(phase for phase in same if same[phase])])
        misses += [f"{lowered} {block}': {phase}" for phase in same if not same[phase]][:1]
    return counts, misses

"""Compares dagscope with real LLVM 22, and runs the code that it selects. docs/fidelity.md has the method."""

import argparse
import sys
import tomllib
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

import execution
import fidelity
import libraries
import stores
from machines import CACHE, MACHINES, MIPS, Machine


class Suite(NamedTuple):
    name: str
    modules: Callable[[Machine], list[Path]]
    levels: tuple[int, ...] = (2, 0)
    # Its misses are never listed, so that no rule is written for them.
    held_out: bool = False


def compiled(*sources: libraries.Library) -> Callable[[Machine], list[Path]]:
    return lambda machine: [module for source in sources for module in libraries.modules(source, machine)]


def store_blocks(count: int) -> Callable[[Machine], list[Path]]:
    path = CACHE / f"stores-{count}.ll"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(stores.module(range(count)))
    return lambda _: [path]


def suites(quick: bool) -> list[Suite]:
    if quick:
        return [Suite("zlib's trees", compiled(libraries.ZLIB_TREES)), Suite("Stores", store_blocks(200), (2,))]
    return [
        Suite("zlib, LZ4", compiled(libraries.ZLIB, libraries.LZ4)),
        Suite("Zstandard, Lua", compiled(libraries.ZSTANDARD, libraries.LUA), (2,), held_out=True),
        Suite("Stores", store_blocks(1000), (2,)),
    ]


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def measure(pool: Executor, options: argparse.Namespace) -> list[str]:
    """Prints the table, and returns what is below its floor."""
    floors = tomllib.loads(Path(__file__).with_name("floors.toml").read_text()) if options.quick else {}
    columns = ["Input", "Target", "Level", "Blocks", *fidelity.PHASES.values(), "Refused"]
    row(*columns)
    row(*["---"] * len(columns))
    problems, listed = [], []
    machines = [machine for machine in MACHINES if machine.name in (options.target or [machine.name])]
    for suite, machine in ((suite, machine) for suite in suites(options.quick) for machine in machines):
        for level in suite.levels:
            results = list(
                pool.map(partial(fidelity.compare, options.dagscope, machine, level), suite.modules(machine))
            )
            total: Counter[str] = sum((counts for counts, _ in results), Counter())
            shares = {phase: 100 * total[phase] / total["blocks"] for phase in fidelity.PHASES.values()}
            percentages = (f"{share:.1f}" for share in shares.values())
            row(suite.name, machine.name, f"-O{level}", f"{total['blocks']:,}", *percentages, total["refused"])
            where = f"{suite.name} on {machine.name} at -O{level}"
            least = floors.get(suite.name, {}) | floors.get(f"{suite.name} on {machine.name}", {})
            for phase, floor in least.items() if machine.heeds_o0 or str(level) != "0" else ():
                problems += [f"{where}: {phase} is below {floor}%"] * (shares[phase] < floor)
            problems += [f"{where}: a function is refused"] * (total["refused"] > 0)
            listed += [miss for _, misses in results for miss in misses if options.misses and not suite.held_out]
    print(*listed, sep="\n")
    return problems


def execute(pool: Executor, options: argparse.Namespace) -> list[str]:
    seeds = range(1, 1 + (4 if options.quick else options.programs))
    row("Target", "Programs", "Right", "Wrong", "Left out")
    row(*["---"] * 5)
    problems = []
    # LLVM has no Cpu0, so that takes MIPS's IR.
    for machine, target in [*((machine, machine.name) for machine in MACHINES), (MIPS, "cpu0")]:
        if target not in (options.target or [target]):
            continue
        verdicts = list(pool.map(partial(execution.check, options.dagscope, machine, target), seeds))
        wrong = [verdict for verdict in verdicts if verdict not in ("right", "skipped")]
        row(target, len(seeds), verdicts.count("right"), len(wrong), verdicts.count("skipped"))
        problems += wrong + [f"no program ran on {target}"] * ("right" not in verdicts)
    return problems


def main() -> int:
    parser = argparse.ArgumentParser(prog="./x conformance", description=__doc__)
    parser.add_argument("--dagscope", type=lambda path: Path(path).resolve(), required=True, help="the build to check")
    parser.add_argument("--quick", action="store_true", help="a small slice, which must reach floors.toml")
    parser.add_argument("--misses", action="store_true", help="list each block that differs, with its first phase")
    parser.add_argument("--programs", type=int, default=25, metavar="N", help="how many random programs to run")
    parser.add_argument("--target", action="append", help="check only this target; may be repeated")
    parser.add_argument("--only", choices=["dags", "programs"], help="do one of the two halves")
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        problems = measure(pool, options) if options.only != "programs" else []
        problems += execute(pool, options) if options.only != "dags" else []
    print(*problems, sep="\n", file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())

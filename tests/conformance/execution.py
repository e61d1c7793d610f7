"""Whether selected code computes the right answer, on Csmith's random C programs under QEMU or our interpreter."""

import subprocess
import tempfile
from functools import partial
from pathlib import Path

from machines import CLANG_LEVELS, MIPS, Machine

CSMITH = ["--no-argc", "--max-funcs", "4", "--max-block-depth", "3", "--max-array-dim", "2"]
RUNTIME = Path(__file__).with_name("runtime.c")

# A program that runs longer under QEMU probably never ends, and is left out.
SECONDS = 1


def run_in(folder: str, *command: str | Path, seconds: int = 120) -> str:
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True, timeout=seconds).stdout


def check(dagscope: Path, machine: Machine, target: str, seed: int) -> str:
    """Gives "right", "skipped" or what went wrong with `target`'s code for a program that was compiled for `machine`.

    Both our IR interpreter and our selected code must print llc's checksum. Where llc cannot take that code as MIR,
    our DAG interpreter runs it, and llc's checksum is that of MIPS, which has the same sizes and byte order.
    """
    reference = machine if machine.reads_mir else MIPS
    with tempfile.TemporaryDirectory() as folder:
        run = partial(run_in, folder)

        def checksum(*source: str, seconds: int) -> int:
            run(*reference.llc, *source, "-filetype=obj", "-o", "program.o")
            run("ld.lld-22", "-e", "_start", "program.o", "runtime.o", "-o", "program")
            return int(run(f"qemu-{reference.name}", "program", seconds=seconds), 2)

        def interpreted(*phase: str) -> int:
            return int(run(dagscope, "run", "program.ll", "--target", target, *phase).split()[2], 16)

        run("csmith", *CSMITH, "--seed", str(seed), "--output", "program.c")
        flags = [*CLANG_LEVELS["O0" if seed % 2 else "O2"], "-DNDEBUG", "-I/usr/include/csmith", "-S", "-emit-llvm"]
        run(*reference.clang, *flags, "program.c")
        run(*reference.clang, "-ffreestanding", "-c", RUNTIME)
        try:
            expected = checksum("program.ll", seconds=SECONDS)
        except subprocess.TimeoutExpired:
            return "skipped"
        if machine != reference:
            run(*machine.clang, *flags, "program.c")
        try:
            if target == reference.name:
                run(dagscope, "show", "program.ll", "--format", "mir", "-o", "program.mir")
                selected = checksum("program.mir", "-start-before=finalize-isel", "-verify-machineinstrs", seconds=30)
            else:
                selected = interpreted("--phase", "isel")
            from_ir = interpreted()
        except subprocess.SubprocessError as error:
            return f"{target}, seed {seed}: {error} {getattr(error, 'stderr', '')}"
        if selected == from_ir == expected:
            return "right"
        return f"{target}, seed {seed}: llc gives {expected:X}, our selected code {selected:X}, our IR {from_ir:X}"

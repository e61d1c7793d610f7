"""Whether selected code computes the right answer, on Csmith's random C programs under QEMU."""

import subprocess
import tempfile
from pathlib import Path

from machines import CLANG_LEVELS, Machine

CSMITH = ["--no-argc", "--max-funcs", "4", "--max-block-depth", "3", "--max-array-dim", "2"]
RUNTIME = Path(__file__).with_name("runtime.c")

# A program that runs longer under QEMU probably never ends, and is left out.
SECONDS = 1


def check(dagscope: Path, machine: Machine, seed: int) -> str:
    """Gives "right", "skipped" or what went wrong. Both our MIR and our IR interpreter must print llc's checksum."""
    with tempfile.TemporaryDirectory() as folder:

        def run(*command: str | Path, seconds: int = 120) -> str:
            done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True, timeout=seconds)
            return done.stdout

        def checksum(*source: str, seconds: int) -> int:
            run(*machine.llc, *source, "-filetype=obj", "-o", "program.o")
            run("ld.lld-22", "program.o", "runtime.o", "-o", "program")
            return int(run(f"qemu-{machine.name}", "program", seconds=seconds), 2)

        run("csmith", *CSMITH, "--seed", str(seed), "--output", "program.c")
        level = CLANG_LEVELS["O0" if seed % 2 else "O2"]
        run(*machine.clang, *level, "-DNDEBUG", "-I/usr/include/csmith", "-S", "-emit-llvm", "program.c")
        run(*machine.clang, "-ffreestanding", "-c", RUNTIME)
        try:
            expected = checksum("program.ll", seconds=SECONDS)
        except subprocess.TimeoutExpired:
            return "skipped"
        try:
            run(dagscope, "show", "program.ll", "--format", "mir", "-o", "program.mir")
            selected = checksum("program.mir", "-start-before=finalize-isel", "-verify-machineinstrs", seconds=30)
            interpreted = int(run(dagscope, "run", "program.ll").split()[2], 16)
        except subprocess.SubprocessError as error:
            return f"{machine.name}, seed {seed}: {error} {getattr(error, 'stderr', '')}"
        if selected == interpreted == expected:
            return "right"
        return f"{machine.name}, seed {seed}: llc gives {expected:X}, our MIR {selected:X}, our IR {interpreted:X}"

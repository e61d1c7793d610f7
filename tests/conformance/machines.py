"""The targets as real LLVM and clang know them, and where downloads and results are kept."""

import os
from dataclasses import dataclass
from pathlib import Path

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "dagscope" / "conformance"

# Unoptimized IR without `optnone`, so that the level of the back end can be chosen separately.
CLANG_LEVELS = {"O0": ("-O0", "-Xclang", "-disable-O0-optnone"), "O2": ("-O2", "-fno-vectorize", "-fno-slp-vectorize")}


@dataclass(frozen=True)
class Machine:
    name: str
    cpu: str
    features: str
    abi: str
    clang_flags: str
    # LLVM has no spelling for SPARC's relocations, so it cannot read any MIR for it, even its own.
    reads_mir: bool = True
    # llc optimizes the DAG at -O0 too on some targets. That is not modelled, so no floor holds there.
    heeds_o0: bool = True

    @property
    def triple(self) -> str:
        return f"{self.name}-unknown-linux-gnu"

    @property
    def clang(self) -> list[str]:
        """Compiles C against newlib's headers, which suit any target."""
        machine = [f"--target={self.triple}", *self.clang_flags.split()]
        headers = ["-nostdlibinc", "-isystem/usr/include/newlib", "-w", "-Wno-implicit-function-declaration"]
        return ["clang-22", *machine, *headers, "-fno-pic", "-fno-stack-protector"]

    @property
    def llc(self) -> list[str]:
        machine = [f"-mtriple={self.triple}", f"-mcpu={self.cpu}", f"-mattr={self.features}"]
        return ["llc-22", *machine, f"-target-abi={self.abi}", "-relocation-model=static"]


MIPS = Machine("mips", "mips32r2", "+noabicalls", "", "-march=mips32r2 -mno-abicalls -G0 -mno-gpopt")
MACHINES = [
    Machine("riscv32", "generic-rv32", "+m", "ilp32", "-march=rv32im -mabi=ilp32"),
    Machine("riscv64", "generic-rv64", "+m,+f,+d", "lp64d", "-march=rv64imfd -mabi=lp64d"),
    Machine("x86_64", "x86-64", "", "", "-march=x86-64"),
    MIPS,
    Machine("sparc", "v8", "", "", "-mcpu=v8", reads_mir=False, heeds_o0=False),
]

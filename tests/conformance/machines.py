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
    isa: str
    abi: str
    features: str

    @property
    def triple(self) -> str:
        return f"{self.name}-unknown-linux-gnu"

    @property
    def cpu(self) -> str:
        return f"generic-{self.isa[:4]}"

    @property
    def clang(self) -> list[str]:
        """Compiles C against newlib's headers, which suit any target."""
        machine = [f"--target={self.triple}", f"-march={self.isa}", f"-mabi={self.abi}"]
        headers = ["-nostdlibinc", "-isystem/usr/include/newlib", "-w", "-Wno-implicit-function-declaration"]
        return ["clang-22", *machine, *headers, "-fno-pic", "-fno-stack-protector"]

    @property
    def llc(self) -> list[str]:
        machine = [f"-mtriple={self.triple}", f"-mcpu={self.cpu}", f"-mattr={self.features}"]
        return ["llc-22", *machine, f"-target-abi={self.abi}", "-relocation-model=static"]


MACHINES = [Machine("riscv32", "rv32im", "ilp32", "+m"), Machine("riscv64", "rv64imfd", "lp64d", "+m,+f,+d")]

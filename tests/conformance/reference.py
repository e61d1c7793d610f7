"""Prints LLVM 22's instruction selection log: `reference.py TARGET LEVEL INPUT OUTPUT`.

Packaged builds of llc cannot print it, but the llvmlite wheel has assertions. OUTPUT receives the IR as it was when
selection began. This runs as a process of its own, since LLVM's options are global and its log goes to stderr.
"""

import sys
from pathlib import Path

from llvmlite import binding

from machines import MACHINES

# dagscope lowers IR as written, so the passes that reshape it first are off.
SKIPPED_PASSES = ["cgp", "lsr", "constant-hoisting", "type-promotion", "mergeicmps"]
OPTIONS = ["--debug-only=isel-dump", "--fast-isel=0", "--stop-after=finalize-isel"]


def main(target: str, level: str, source: str, lowered: str) -> None:
    machine = next(machine for machine in MACHINES if machine.name == target)
    for option in OPTIONS + [f"--disable-{name}" for name in SKIPPED_PASSES]:
        binding.set_option("reference", option)
    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    compiler = binding.Target.from_triple(machine.triple).create_target_machine(
        machine.cpu, machine.features, int(level), reloc="static", codemodel="default", abiname=machine.abi
    )
    module = binding.parse_assembly(Path(source).read_text())
    module.triple = machine.triple
    module.data_layout = str(compiler.target_data)
    compiler.emit_assembly(module)
    Path(lowered).write_text(str(module))


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Real C libraries as IR. Their sources come from the crates that bundle them."""

import json
import re
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from machines import CACHE, CLANG_LEVELS, Machine

DEFINITION = re.compile(r"^define [^@]*@([\w.]+)(.*?)^}", re.M | re.S)

# Forced inlining makes a few functions so long that copies of the same blocks would outweigh all the rest.
MOST_LINES = 1500


@dataclass(frozen=True)
class Library:
    crate: str
    version: str
    files: str


ZLIB = Library("libz-sys", "1.1.22", "src/zlib/[acditz]*.c")
ZLIB_TREES = Library(ZLIB.crate, ZLIB.version, "src/zlib/*trees.c")
LZ4 = Library("lz4-sys", "1.11.1", "liblz4/lib/*.c")
ZSTANDARD = Library("zstd-sys", "2.2.1", "zstd/lib/*/[efh]*.c")
LUA = Library("lua-src", "551.1.1", "lua-5.4.9/l[cgostv]*.c")


@cache
def unpacked(crate: str, version: str) -> Path:
    """Has cargo fetch a crate, by making a package that depends on it."""
    manifest = CACHE / "crates" / crate / "Cargo.toml"
    (manifest.parent / "src").mkdir(parents=True, exist_ok=True)
    (manifest.parent / "src" / "lib.rs").touch()
    manifest.write_text(f'package = {{ name = "fetch", edition = "2024" }}\ndependencies.{crate} = "={version}"\n')
    listing = subprocess.check_output(["cargo", "metadata", "--quiet", "--format-version=1"], cwd=manifest.parent)
    paths = {package["name"]: package["manifest_path"] for package in json.loads(listing)["packages"]}
    return Path(paths[crate]).parent


def without_long_functions(module: str) -> str:
    long = [name for name, body in DEFINITION.findall(module) if body.count("\n") > MOST_LINES]
    command = ["llvm-extract-22", "-S", "--delete", *(f"--func={name}" for name in long)]
    return subprocess.check_output(command, input=module, text=True) if long else module


def modules(library: Library, machine: Machine) -> list[Path]:
    """Each source file that has functions as IR, once from each of clang's levels."""
    folder = CACHE / "ir" / machine.name / f"{library.crate}-{library.version}"
    folder.mkdir(parents=True, exist_ok=True)
    found = []
    for source in sorted(unpacked(library.crate, library.version).glob(library.files)):
        for level, flags in CLANG_LEVELS.items():
            module = folder / f"{source.stem}.{level}.ll"
            if not module.exists():
                text = subprocess.check_output(
                    [*machine.clang, *flags, "-S", "-emit-llvm", source, "-o", "-"], text=True
                )
                module.write_text(without_long_functions(text))
            found.append(module)
    return [module for module in found if DEFINITION.search(module.read_text())]

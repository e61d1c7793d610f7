// The benchmark's inputs, as LLVM IR: C libraries that the layout was not tuned on, and unrolled ciphers.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Crates that bundle C sources. */
const LIBRARIES = [
  {
    crate: "zstd-sys",
    version: "2.2.1",
    files: ["common/fse_decompress.c", "compress/fse_compress.c", "compress/huf_compress.c", "decompress/huf_decompress.c"].map(
      (file) => `zstd/lib/${file}`,
    ),
  },
  { crate: "lua-src", version: "551.1.1", files: ["lcode.c", "lgc.c", "ltable.c"].map((file) => `lua-5.4.9/${file}`) },
];

const CLANG_FLAGS = `--target=riscv32-unknown-linux-gnu -march=rv32im -mabi=ilp32 -O2 -fno-vectorize -fno-slp-vectorize
  -fno-pic -fno-discard-value-names -nostdlibinc -isystem /usr/include/newlib -w -S -emit-llvm -o -`.split(/\s+/);

function run(program: string, args: string[]): string {
  return execFileSync(program, args, { encoding: "utf8", maxBuffer: 1 << 28 });
}

/** Lets cargo fetch the crates, through a package in `scratch` that depends on them. */
function libraryFiles(scratch: string): string[] {
  const manifest = join(scratch, "Cargo.toml");
  const dependencies = LIBRARIES.map(({ crate, version }) => `${crate} = "=${version}"`).join("\n");
  mkdirSync(join(scratch, "src"), { recursive: true });
  writeFileSync(join(scratch, "src/lib.rs"), "");
  writeFileSync(manifest, `[workspace]\n[package]\nname = "sources"\nedition = "2021"\n[dependencies]\n${dependencies}\n`);
  const { packages } = JSON.parse(run("cargo", ["metadata", "-q", "--format-version=1", "--manifest-path", manifest])) as {
    packages: { name: string; manifest_path: string }[];
  };
  return packages.flatMap(({ name, manifest_path }) =>
    (LIBRARIES.find(({ crate }) => crate === name)?.files ?? []).map((file) => join(dirname(manifest_path), file)),
  );
}

export function modules(scratch: string): string[] {
  const files = [...libraryFiles(scratch), join(import.meta.dirname, "ciphers.c")];
  return files.map((file) => run(process.env.CLANG ?? "clang", [...CLANG_FLAGS, file]));
}

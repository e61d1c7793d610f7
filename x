#!/usr/bin/env bash
# Builds, serves, tests and measures dagscope, installing what is missing. `./x help` lists the commands.
# shellcheck disable=SC2119,SC2120 # The commands get their arguments from the `case` at the end.
set -euo pipefail
cd "$(dirname "$0")"

# Tools live outside the checkout, so that a second clone or `git clean` costs nothing.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/dagscope
built=${DAGSCOPE_NATIVE_TARGET:-${CARGO_TARGET_DIR:-$PWD/target}}
# Trunk calls this script back under the wasm32 toolchain, and it must find the native one again.
export DAGSCOPE_NATIVE_PATH=${DAGSCOPE_NATIVE_PATH:-$PATH} DAGSCOPE_NATIVE_TARGET=$built
wasm=wasm32-unknown-unknown
conda_rust=1.96.0
trunk_version=0.21.14
mdbook_version=0.5.2
layout_bench=(--target "$wasm" --no-default-features --features bench --example layout_bench)

usage() {
    cat <<'END'
./x serve [ARGS]        build the app and serve it on http://127.0.0.1:8080/ (ARGS go to `trunk serve`)
./x build [ARGS]        build the app into dist/ (ARGS go to `trunk build`)
./x dist                make the site archive, the single-file app and the command line, in target/packages/
./x test                everything that CI runs: lint, native, a slice of conformance, browser
./x lint                rustfmt, clippy (native and wasm32), shellcheck, eslint, tsc, ruff, mypy
./x native [ARGS]       the Rust tests (ARGS go to `cargo test`)
./x browser [ARGS]      the Chromium tests, on a release build (ARGS go to `playwright test`)
./x conformance [ARGS]  compare with real LLVM 22, and run the selected code (--help lists ARGS)
./x bench [layout|page] the benchmarks (after `layout`: speed, quality or stillness alone)
./x rule-examples       search again for the examples on the page of rules
./x web COMMAND...      run a command with the wasm32 toolchain on PATH
END
}

say() { printf '\033[1m==> %s\033[0m\n' "$*" >&2; }
die() { printf 'x: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null; }

# Installs Debian packages, if this is a machine where we may.
apt_install() {
    local sudo=()
    have apt-get || return 1
    if [[ $EUID -ne 0 ]]; then
        have sudo || return 1
        sudo=(sudo)
    fi
    say "Installing $*"
    "${sudo[@]}" apt-get -qq -o DPkg::Lock::Timeout=300 update &&
        "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get -qq -o DPkg::Lock::Timeout=300 install -y --no-install-recommends "$@" >/dev/null
}

# need PROGRAM PACKAGE...: makes sure that PROGRAM is on PATH.
need() {
    have "$1" || apt_install "${@:2}" || die "$1 is missing. Install it (on Debian: apt-get install ${*:2}), then run this again."
}

# conda_install DIRECTORY PACKAGE...: fails if there is no conda client.
conda_install() {
    local client
    for client in micromamba mamba conda; do
        have "$client" || continue
        say "Installing ${*:2} from conda-forge into $1"
        "$client" create -q -y -p "$1" --override-channels -c conda-forge "${@:2}" >&2 && return
        rm -rf "$1"
    done
    return 1
}

# cargo_tool CRATE VERSION PROGRAM: builds a tool once, and puts it on PATH.
cargo_tool() {
    local root=$cache/$3-$2
    if [[ ! -x $root/bin/$3 ]]; then
        say "Building $3 $2 into $root (once; it takes a few minutes)"
        cargo install --quiet --locked --root "$root" --bin "$3" "$1@$2"
    fi
    PATH=$root/bin:$PATH
}

rust_has_wasm() { have rustc && [[ -d $(rustc --print target-libdir --target $wasm) ]]; }

# Puts a Rust with the wasm32 target on PATH: the user's own if it has or can get one, else conda-forge's.
use_wasm_rust() {
    rust_has_wasm && return
    if [[ ! -x $cache/conda/bin/rustc ]]; then
        have rustup && rustup target add $wasm 2>/dev/null && return
        conda_install "$cache/conda" rust=$conda_rust rust-std-$wasm=$conda_rust trunk binaryen ||
            die "Rust's $wasm target is missing. Install rustup and run \`rustup target add $wasm\`, or install micromamba, which lets this script use conda-forge's Rust."
    fi
    PATH=$cache/conda/bin:$PATH
    # Two compilers in one directory would rebuild each other's macros on every switch.
    export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}/web
}

# web COMMAND...: runs a command with Rust for wasm32, Trunk, wasm-bindgen and wasm-opt on PATH.
web() (
    use_wasm_rust
    have trunk || cargo_tool trunk $trunk_version trunk
    # The generator must be the very version of the library that it generates for.
    cargo_tool wasm-bindgen-cli "$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)" wasm-bindgen
    # Offline, Trunk uses the wasm-opt on PATH; online, it fetches its own.
    if have wasm-opt; then export TRUNK_OFFLINE=true; fi
    "$@"
)

# npm_install DIRECTORY: installs its packages, again whenever package.json changes.
npm_install() {
    need npm nodejs npm
    [[ $1/node_modules/.installed -nt $1/package.json ]] && return
    say "Installing the packages of $1"
    (cd "$1" && npm install --silent --no-audit --no-fund --no-package-lock && touch node_modules/.installed)
}

use_browser() {
    npm_install tests/browser
    if [[ -z ${CHROMIUM:-} ]]; then
        have chromium-browser || have google-chrome || need chromium chromium fonts-dejavu-core fonts-liberation
        CHROMIUM=$(command -v chromium || command -v chromium-browser || command -v google-chrome)
    fi
    export CHROMIUM
    PATH=$PATH:$cache/mdbook/bin
    have mdbook || conda_install "$cache/mdbook" mdbook=$mdbook_version || cargo_tool mdbook $mdbook_version mdbook
}

# Puts the conformance check's Python packages on PATH, again whenever their list changes.
use_python() {
    local home=$cache/python wanted=tests/conformance/requirements.txt
    if ! cmp -s $wanted "$home/installed"; then
        need python3 python3
        python3 -c 'import ensurepip' 2>/dev/null || apt_install python3-venv || die "Python's venv module is missing."
        say "Installing the packages of $wanted into $home"
        python3 -m venv "$home" && "$home/bin/pip" install --quiet --requirement $wanted
        cp $wanted "$home/installed"
    fi
    PATH=$home/bin:$PATH
}

use_c_headers() {
    [[ -d /usr/include/newlib ]] || apt_install libnewlib-dev || die "The C headers in /usr/include/newlib are missing (on Debian: apt-get install libnewlib-dev)."
}

cmd_conformance() {
    local profile=release folder=release
    if [[ " $* " == *" --quick "* ]]; then profile=dev folder=debug; fi
    use_python
    use_c_headers
    need clang-22 clang-22
    need llc-22 llvm-22
    need ld.lld-22 lld-22
    need qemu-riscv64 qemu-user
    need csmith csmith libcsmith-dev
    cargo build --locked --profile $profile --bin dagscope
    python3 -m unittest discover --quiet --start-directory tests/conformance
    python3 tests/conformance/main.py --dagscope "${CARGO_TARGET_DIR:-target}/$folder/dagscope" "$@"
}

cmd_serve() { web trunk serve --release "$@"; }
cmd_build() { web trunk build --release "$@"; }

# Trunk runs this after each build. It uses the native Rust, whose build the tests share.
cmd_site() {
    PATH=$DAGSCOPE_NATIVE_PATH CARGO_TARGET_DIR=$built \
        cargo run --quiet --locked --example site -- "$TRUNK_STAGING_DIR" "$built/dagscope.html"
}

cmd_dist() {
    local out=$built/packages name host
    name=dagscope-$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -1)
    host=$(rustc --print host-tuple)
    cmd_build
    DAGSCOPE_APP=$built/dagscope.html cargo build --locked --release --features app --bin dagscope
    rm -rf "$out"
    mkdir -p "$out/$name-site" "$out/$name-$host"
    cp dist/* LICENSE* "$out/$name-site"
    cp "$built/release/dagscope" LICENSE* "$out/$name-$host"
    cp "$built/dagscope.html" "$out/$name.html"
    for folder in "$name-site" "$name-$host"; do
        tar -C "$out" -czf "$out/$folder.tar.gz" "$folder"
        rm -r "${out:?}/$folder"
    done
    ls "$out"/*
}

cmd_rule-examples() { cargo run --locked --example rule_examples; }

cmd_native() {
    need clang-22 clang-22
    cargo test --locked "$@"
}

cmd_lint() {
    cargo fmt --check
    cargo clippy --locked --all-targets -- -D warnings
    web cargo clippy --locked --target $wasm --no-default-features --features web -- -D warnings
    need shellcheck shellcheck
    shellcheck x .ci/run
    use_python
    (cd tests/conformance && ruff check --no-cache && ruff format --check --no-cache && mypy --cache-dir "$cache/mypy" .)
    npm_install tests/browser
    npm --prefix tests/browser run --silent lint
    web cargo clippy --locked "${layout_bench[@]}" -- -D warnings
    npm_install benches/layout
    npm --prefix benches/layout run --silent lint
}

# playwright PROJECT [ARGS]: runs against a fresh release build, and the command line for comparison.
playwright() {
    use_browser
    cmd_build
    cargo build --locked --bin dagscope
    (cd tests/browser && npx playwright test --project "$@")
}

cmd_browser() { playwright tests "$@"; }
cmd_screenshot() { playwright screenshot; }

# Run through `web`, which may move the target directory.
bench_layout() {
    local target=${CARGO_TARGET_DIR:-$PWD/target}
    cargo build --locked --profile web "${layout_bench[@]}"
    wasm-bindgen --target nodejs --out-dir "$target/layout-bench" "$target/$wasm/web/examples/layout_bench.wasm"
    npm --prefix benches/layout run --silent bench -- "$target/layout-bench" "$@"
}

cmd_bench_layout() {
    CLANG=${CLANG:-$(command -v clang-22 || echo clang)}
    need "$CLANG" clang
    use_c_headers
    npm_install benches/layout
    CLANG=$CLANG web bench_layout "$@"
}

cmd_bench() {
    if [[ ${1:-layout} == layout ]]; then cmd_bench_layout "${@:2}"; fi
    if [[ ${1:-page} == page ]]; then playwright bench; fi
}

cmd_test() {
    say "Lint"
    cmd_lint
    say "Native tests"
    cmd_native
    say "Conformance"
    cmd_conformance --quick
    say "Browser tests"
    cmd_browser
}

case ${1:-help} in
    serve | build | site | dist | rule-examples | test | lint | native | browser | screenshot | conformance | bench)
        have cargo || die "Rust is missing. Install it with rustup, then run this again."
        "cmd_$1" "${@:2}"
        ;;
    web) web "${@:2}" ;;
    help | -h | --help) usage ;;
    *) usage >&2; exit 2 ;;
esac

#!/bin/sh
# Builds, serves and checks Brickfall, installing what is missing into .tools/.
set -eu

root=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
# shellcheck source=scripts/tools.sh
. "$root/scripts/tools.sh"
# shellcheck source=scripts/released/build.sh
. "$root/scripts/released/build.sh"

usage() {
    cat <<'USAGE'
./x serve          build the game and serve it on this machine (PORT chooses the port)
./x build          write the site to dist/ and print its gzipped size
./x test           run the Rust tests, build, and run the browser tests
./x browser ARGS   build, and run the browser tests with ARGS for Playwright
./x bench [NAME…]  build, and measure the named sections or all (see docs/performance.md)
./x lint           run every formatter's check and linter
./x pictures       build, and redraw the icons and pictures
./x needs          install what every check needs, or name all that is missing
./x released       build the first release from git history into target/released/
./x fixtures       have that release write tests/formats/1/written/, if it is missing
./x cargo ARGS     run cargo
USAGE
}

build() (
    get_site_tools
    cargo fetch --locked
    flags=${SITE_RUSTFLAGS:-}
    if can_rebuild_std; then
        use_rebuilt_std
        flags="$bare_panics $flags"
    else
        say "the site will be larger: this Rust lacks rust-src, or cannot rebuild its standard library (see docs/hosting.md)"
    fi
    CARGO_ENCODED_RUSTFLAGS=$(flags_without_machine_paths)$(encoded_flags "$flags") \
        trunk build --release --locked --skip-version-check --dist target/trunk-release
    node scripts/build/main.js
)

# These make every panic a trap with no message. The standard library must be compiled with them too.
bare_panics='-Zunstable-options -Cpanic=immediate-abort'

use_rebuilt_std() {
    export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort
    export CARGO_UNSTABLE_BUILD_STD_FEATURES=optimize_for_size
    # Build scripts watch RUSTC_BOOTSTRAP, so in one folder this and a stable build would recompile each other.
    export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$root/target}/rebuilt-std"
}

# Fetches the library's own dependencies. That also tries its source and the unstable flags, and compiles nothing.
can_rebuild_std() (
    rust_has_source || install_rust_source || return
    use_rebuilt_std
    RUSTFLAGS=$bare_panics cargo fetch --locked --target "$wasm" -Zbuild-std="$CARGO_UNSTABLE_BUILD_STD" 2>/dev/null
)

# Panic locations name their source files, which for a dependency is a path on this machine.
flags_without_machine_paths() {
    printf '%s' "--remap-path-prefix=$(rustc --print sysroot)/="
    for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/; do
        printf '\037%s' "--remap-path-prefix=$registry="
    done
}

encoded_flags() {
    for flag in $1; do
        printf '\037%s' "$flag"
    done
}

browser_tests() {
    build_released
    build
    playwright test "$@"
}

lint() {
    cargo fmt --check
    cargo clippy --locked --all-targets -- -D warnings
    cargo clippy --locked --target "$wasm" -- -D warnings
    cargo clippy --locked --target "$wasm" --no-default-features -- -D warnings
    if [ -d fuzz ]; then
        cargo fmt --check --manifest-path fuzz/Cargo.toml
        cargo clippy --all-targets --manifest-path fuzz/Cargo.toml -- -D warnings
    fi
    eslint --max-warnings 0
    stylelint 'style/**/*.css'
    for project in tsconfig*.json; do
        tsc --project "$project"
    done
    shellcheck x scripts/*.sh scripts/*/*.sh .ci/run
    actionlint .github/workflows/*.yml
}

task=${1:-help}
[ $# -eq 0 ] || shift
# Paths given to cargo are relative to the caller's folder.
[ "$task" = cargo ] || cd "$root"

# Before anything is compiled.
case $task in
    serve | build | released) check_needs site ;;
    bench | pictures | fixtures) check_needs site chromium ;;
    test | browser) check_needs site browsers ;;
    lint) check_needs wasm_rust node linters ;;
    needs) check_needs site browsers linters ;;
esac

case $task in
    serve)
        build
        exec node scripts/serve.js
        ;;
    build) build ;;
    test)
        cargo test --locked
        cargo run --locked --profile test --example check_turns -- tests/data/srs-cases.jsonl
        browser_tests "$@"
        ;;
    browser) browser_tests "$@" ;;
    bench)
        build
        cargo build --locked --release --example long_run
        node scripts/bench/main.js "$@"
        ;;
    lint) lint ;;
    pictures)
        build
        node scripts/pictures.js
        ;;
    needs) ;;
    released) build_released ;;
    fixtures)
        build_released
        node scripts/released/fixtures.js
        ;;
    cargo)
        case $* in
            *wasm32*) check_needs wasm_rust ;;
            *) check_needs rust ;;
        esac
        exec cargo "$@"
        ;;
    help | -h | --help) usage ;;
    *)
        usage >&2
        exit 2
        ;;
esac

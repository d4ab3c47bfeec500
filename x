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
./x released       build the first release from git history into target/released/
./x fixtures       have that release write tests/formats/1/written/, if it is missing
./x cargo ARGS     run cargo
USAGE
}

build() {
    need_site_tools
    cargo fetch --locked
    CARGO_ENCODED_RUSTFLAGS=$(flags_without_machine_paths)$(extra_flags) \
        trunk build --release --locked --skip-version-check --dist target/trunk-release
    node scripts/build/main.js
}

# Panic locations name their source files, which for a dependency is a path on this machine.
flags_without_machine_paths() {
    printf '%s' "--remap-path-prefix=$(rustc --print sysroot)/="
    for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/; do
        printf '\037%s' "--remap-path-prefix=$registry="
    done
}

extra_flags() {
    for flag in ${SITE_RUSTFLAGS:-}; do
        printf '\037%s' "$flag"
    done
}

browser_tests() {
    build_released
    build
    need_browsers
    playwright test "$@"
}

lint() {
    need_linters
    cargo fmt --check
    cargo clippy --locked --all-targets -- -D warnings
    cargo clippy --locked --target "$wasm" -- -D warnings
    cargo clippy --locked --target "$wasm" --no-default-features -- -D warnings
    if [ -d fuzz ]; then
        cargo fmt --check --manifest-path fuzz/Cargo.toml
        cargo clippy --all-targets --manifest-path fuzz/Cargo.toml -- -D warnings
    fi
    eslint --max-warnings 0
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

case $task in
    serve)
        build
        exec node scripts/serve.js
        ;;
    build) build ;;
    test)
        need_wasm_rust
        cargo test --locked
        browser_tests "$@"
        ;;
    browser) browser_tests "$@" ;;
    bench)
        build
        need_browsers
        cargo build --locked --release --example long_run
        node scripts/bench/main.js "$@"
        ;;
    lint) lint ;;
    pictures)
        build
        need_browsers
        node scripts/pictures.js
        ;;
    released) build_released ;;
    fixtures)
        build_released
        need_node_packages
        need_browsers
        node scripts/released/fixtures.js
        ;;
    cargo)
        case $* in
            *wasm32*) need_wasm_rust ;;
            *) need_rust ;;
        esac
        exec cargo "$@"
        ;;
    help | -h | --help) usage ;;
    *)
        usage >&2
        exit 2
        ;;
esac

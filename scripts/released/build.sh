# shellcheck shell=sh
# Builds the first release, from this repository's history, for the tests of what it wrote and of a
# tab that still runs it. Part of ./x, which sets $root.

released_commit=be3d4993cfe208bf76b1a5b9c6ecb5ee93b55e99
released_dist=${root:?}/target/released

# In the release's folder. Only its behaviour matters, so the page is not optimised, and the coach
# only a little. The page can then reuse the macros that the linters compiled.
compile_released() {
    export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$root/target}"
    # Cargo files what it compiles by these too, so today's crate is never taken for the old one.
    export RUSTFLAGS=-Cdebuginfo=0 CARGO_INCREMENTAL=0
    export CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16
    # Its own script installs beside itself any tool that no longer suits it.
    root=$PWD sh -euc '. scripts/tools.sh; need_trunk; need_wasm_bindgen
        trunk build --locked --skip-version-check --dist packed'
    node -e 'import("./scripts/build/finish.js").then(({ finish }) => finish("packed", "dist"))'
}

build_released() (
    [ ! -f "$released_dist/index.html" ] || return 0
    if ! git -C "$root" cat-file -e "$released_commit^{commit}" 2>/dev/null; then
        say "the released build's commit is not in this copy's history, so the tests that need it are skipped"
        return 0
    fi
    get_trunk
    get_wasm_bindgen
    say "building the released game into target/released, once"

    # Outside the repository, or Cargo would take it for a stray member of this workspace.
    source=$(mktemp -d)
    trap 'rm -rf "$source"' EXIT
    git -C "$root" archive "$released_commit" | tar -xmf - -C "$source"
    ln -s "$root/node_modules" "$source/node_modules"
    (cd "$source" && compile_released) >&2

    # Renamed into place, so that an interrupted copy is never taken for the build.
    rm -rf "$released_dist" "$released_dist.new"
    cp -R "$source/dist" "$released_dist.new"
    mv "$released_dist.new" "$released_dist"
)

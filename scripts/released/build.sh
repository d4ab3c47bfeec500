# shellcheck shell=sh
# Builds the first release, from this repository's history, for the tests of what it wrote and of a
# tab that still runs it. Part of ./x, which sets $root.

released_commit=be3d4993cfe208bf76b1a5b9c6ecb5ee93b55e99
released_dist=${root:?}/target/released

build_released() (
    [ ! -f "$released_dist/index.html" ] || return 0
    if ! git -C "$root" cat-file -e "$released_commit^{commit}" 2>/dev/null; then
        say "the released build's commit is not in this copy's history, so the tests that need it are skipped"
        return 0
    fi
    need_site_tools
    say "building the released game into target/released, once"

    # Outside the repository, or Cargo would take it for a stray member of this workspace.
    source=$(mktemp -d)
    trap 'rm -rf "$source"' EXIT
    git -C "$root" archive "$released_commit" | tar -xmf - -C "$source"
    # Its own ./x finds the tools on PATH, and installs beside itself any that no longer suit it.
    if cmp -s "$root/package-lock.json" "$source/package-lock.json"; then
        ln -s "$root/node_modules" "$source/node_modules"
    fi
    mkdir -p "$root/target"
    # It compiles in a folder of its own, because Cargo would reuse what was compiled without the wrapper.
    RUSTC_WRAPPER=$root/scripts/released/rustc.sh CARGO_TARGET_DIR=$source/target SITE_URL='' \
        "$source/x" build >&2

    # Renamed into place, so that an interrupted copy is never taken for the build.
    rm -rf "$released_dist" "$released_dist.new"
    cp -R "$source/dist" "$released_dist.new"
    mv "$released_dist.new" "$released_dist"
)

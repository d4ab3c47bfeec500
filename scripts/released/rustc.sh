#!/bin/sh
# The compiler, as the first release knew it. That had no rust-src, with which panic locations in the
# standard library name the local copy, and the modules' bytes change.
set -eu

commit=$("$1" -vV | sed -n 's/^commit-hash: //p')
exec "$@" "--remap-path-prefix=$("$1" --print sysroot)/lib/rustlib/src/rust=/rustc/$commit"

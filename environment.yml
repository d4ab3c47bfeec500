# The toolchain that ./x installs when the machine's own Rust cannot build for wasm32.
name: brickfall
channels:
  - conda-forge
dependencies:
  - rust=1.96.0
  - rust-std-wasm32-unknown-unknown=1.96.0
  - rust-src=1.96.0
  - trunk=0.21.14
  - binaryen=121

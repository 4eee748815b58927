name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install stable --profile default
      - run: |
          go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.7
          echo "$HOME/go/bin" >> "$GITHUB_PATH"
      - run: .ci/run

  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install stable --profile minimal
      - run: cargo test --locked

  core-without-std:
    strategy:
      matrix:
        target: [wasm32-unknown-unknown, thumbv7em-none-eabihf]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup target add ${{ matrix.target }}
      - run: cargo build -p baseball-core --target ${{ matrix.target }} --no-default-features
      - run: cargo build -p baseball-core --target ${{ matrix.target }} --features serde

  solver-in-webassembly:
    strategy:
      matrix:
        flags: ['', '-C target-feature=+simd128']
    runs-on: ubuntu-latest
    env:
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup target add wasm32-unknown-unknown
      - run: cargo build -p baseball-solver --target wasm32-unknown-unknown --features serde

  compatibility:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        # The last release or, if CHANGELOG.md lists a later break of that crate, its commit.
        include:
          - { crate: baseball-core, baseline: 1dd722f }
          - { crate: baseball-sheet, baseline: 1dd722f }
          - { crate: baseball-solver, baseline: e395f42 }
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - run: rustup toolchain install stable --profile minimal
      - run: cargo install --locked cargo-semver-checks
      - run: >-
          cargo semver-checks -p ${{ matrix.crate }} --all-features
          --baseline-rev ${{ matrix.baseline }} --release-type minor

  oldest-rust:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.89 --profile minimal
      - run: cargo +1.89 check --workspace --all-features --locked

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
    env:
      # A new Rust brings new lints, which would fail a commit that has not changed.
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default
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
      - run: cargo +stable test --locked
      - name: The slow tests of published totals
        if: matrix.os == 'ubuntu-latest'
        run: cargo +stable test --locked --test solver -- --ignored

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
          - { crate: baseball-core, baseline: d9038f5 }
          - { crate: baseball-sheet, baseline: d9038f5 }
          - { crate: baseball-solver, baseline: d9038f5 }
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

# Tests on Linux, Windows and macOS, and builds the downloads. A tag such as v1.2.3 also drafts a release with them.
name: build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"
  # The release of Microsoft's shader compiler that is tested and shipped. wgpu needs v1.8.2502 or later.
  DXC_RELEASE: v1.8.2505.1

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default
      - uses: Swatinem/rust-cache@v2
      - if: runner.os == 'macOS'
        run: brew install ffmpeg
      - if: runner.os == 'Windows'
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          choco install ffmpeg --no-progress
          scripts/fetch-dxc "$DXC_RELEASE" target/dxc
          cygpath --windows --absolute target/dxc >>"$GITHUB_PATH"
      - if: matrix.os == 'ubuntu-24.04'
        run: .ci/run
      - if: matrix.os != 'ubuntu-24.04'
        run: cargo test --workspace --exclude xtask --locked --no-fail-fast

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, os: ubuntu-24.04 }
          - { system: windows, os: ubuntu-24.04 }
          - { system: macos, os: macos-15 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - if: matrix.system == 'windows'
        env:
          GH_TOKEN: ${{ github.token }}
        run: scripts/fetch-dxc "$DXC_RELEASE" target/dxc
      - run: DXC=target/dxc scripts/package ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/dist/*
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [test, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes dist/*

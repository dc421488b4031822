name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: bash .ci/run
      - if: runner.os != 'Linux'
        run: |
          python -m pip install -e '.[test]'
          python -m pytest

  build:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    strategy:
      matrix:
        os: [windows-2022, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: |
          python -m pip install -e '.[build]'
          python -m tools.package
          python -m tools.smoke
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/kneel-before-tod-*

  build-linux:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: ubuntu-24.04
    # The executable needs at least the glibc that it was built on: here 2.28.
    container: almalinux:8
    steps:
      - run: dnf install -y python3.11 python3.11-pip binutils git tar
      - uses: actions/checkout@v4
      - run: |
          python3.11 -m venv .venv
          .venv/bin/pip install -e '.[build]'
          .venv/bin/python -m tools.package
          SDL_VIDEODRIVER=dummy .venv/bin/python -m tools.smoke
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: dist/kneel-before-tod-*

  release:
    needs: [build, build-linux]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
          path: archives
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" archives/* --repo "$GITHUB_REPOSITORY" --generate-notes

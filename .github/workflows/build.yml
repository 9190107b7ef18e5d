# Tests every change, and attaches the packages to a release on a tag such as v0.4.0.
name: Build

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.14"]
        include:
          - { system: ubuntu-latest, python: "3.11" }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: bash .ci/run
      - if: runner.os != 'Linux'
        shell: bash
        run: |
          python -m pip install --editable '.[dev]'
          python -m pytest

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: ubuntu-latest
    # The oldest system that the Linux packages suit.
    container: debian:12
    timeout-minutes: 60
    permissions:
      contents: write
    steps:
      - run: apt-get update && apt-get install --yes bzip2 ca-certificates gh git python3
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: python3 scripts/build_packages.py
      - name: Check that the tag names the version that was built
        run: test -e "dist/felek-${GITHUB_REF_NAME#v}-setup.exe"
      - run: gh release create "$GITHUB_REF_NAME" dist/* --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

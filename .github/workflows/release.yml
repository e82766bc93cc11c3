# A tag such as v0.3.0 builds all that can be downloaded, and publishes it with that version's part of the changelog.
name: Release
on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]
  workflow_dispatch: # Builds and tests, and publishes nothing.
permissions:
  contents: read
defaults:
  run:
    shell: bash

jobs:
  programs:
    strategy:
      matrix:
        include:
          - { platform: linux-x86_64, runner: ubuntu-24.04, container: "debian:12" }
          - { platform: linux-aarch64, runner: ubuntu-24.04, container: "debian:12" }
          - { platform: windows-x86_64, runner: ubuntu-24.04, container: "debian:12" }
          - { platform: windows-wheel, runner: ubuntu-24.04, container: "debian:12" }
          - { platform: macos-x86_64, runner: macos-15-intel }
          - { platform: macos-aarch64, runner: macos-15 }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }} # With the libraries that .ci/run tests.
    steps:
      - uses: actions/checkout@v5
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
      - run: scripts/package ${{ matrix.platform }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: build/packages/*

  # On its own kind of machine, each program must write the corpus's reports.
  try:
    needs: programs
    strategy:
      matrix:
        include:
          - { platform: linux-x86_64, runner: ubuntu-24.04 }
          - { platform: linux-aarch64, runner: ubuntu-24.04-arm }
          - { platform: windows-x86_64, runner: windows-2022 }
          - { platform: macos-x86_64, runner: macos-15-intel }
          - { platform: macos-aarch64, runner: macos-15 }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: build/packages
      - run: scripts/try-package ${{ matrix.platform }}

  try-windows-wheel:
    needs: programs
    runs-on: windows-2022
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v4
        with:
          name: windows-wheel
          path: dist
      - run: pip install dist/*.whl pytest && pytest tests/python/test_{games,loops}.py
        env: { PGNLINT: pgnlint, PGNLINT_SYSTEM: windows, PYTHONUTF8: "1" }

  wheels:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15-intel, macos-15]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - uses: pypa/cibuildwheel@v3.2.1
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.runner }}
          path: wheelhouse/*.whl

  extension:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm ci && npm run package
        working-directory: clients/vscode
      - uses: actions/upload-artifact@v4
        with:
          name: extension
          path: clients/vscode/dist/pgnlint.vsix

  page:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/web build && cd clients/web/dist && zip -r ../pgnlint-page.zip .
        env:
          VITE_PROJECT_URL: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: clients/web/pgnlint-page.zip

  publish:
    if: github.event_name == 'push'
    needs: [try, try-windows-wheel, wheels, extension, page]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v4
        with:
          path: downloads
          merge-multiple: true
      - run: |
          scripts/release-notes "$GITHUB_REF_NAME" >notes.md
          gh release create "$GITHUB_REF_NAME" --verify-tag --title "pgnlint ${GITHUB_REF_NAME#v}" --notes-file notes.md downloads/*
        env:
          GH_TOKEN: ${{ github.token }}

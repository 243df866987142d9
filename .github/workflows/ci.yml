name: CI

on:
  pull_request:
  # The release workflow calls this on each push to main.
  workflow_call:

permissions:
  contents: read

jobs:
  everything:
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    runs-on: ubuntu-latest
    # Debian, for its packages of Chromium, Firefox and SPIN.
    container: node:${{ matrix.node }}-bookworm
    steps:
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/run

  start-up:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm start
      - run: npm start -- check uk --up-to 5 --jobs 2
      - run: npm start -- run 3,1,2 --algorithm ./examples/algorithms/subtly-wrong.ts
      - run: npm start -- check examples/algorithms/franklin.py --up-to 3
      - run: npm start -- live 3,1,3

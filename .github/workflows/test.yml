name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: ${{ matrix.system }}, Node ${{ matrix.node }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
        node: ["20", "lts/*"]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      # This builds, too.
      - run: npm ci --no-audit --no-fund
      - run: npm run lint
      - run: npm run typecheck

      - name: Run the whole suite
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends zsh fish ripgrep
          npm test

      # The other tests need sh, /proc, signals, or names of files that only Linux allows.
      - name: Run the tests that need only Node and git
        if: runner.os != 'Linux'
        run: npm run test:portable

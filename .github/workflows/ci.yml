name: CI

# The release workflow calls this one for every push to main.
on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    name: Node ${{ matrix.node }}
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - run: .ci/run ${{ matrix.node != 20 && 'tests' || '' }}
      # These frameworks need a newer Node than the packages do.
      - if: matrix.node == 24
        run: npm install --no-audit --no-fund && npm test
        working-directory: integrations

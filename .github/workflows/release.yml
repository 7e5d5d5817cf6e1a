name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  # With changesets waiting, this opens a pull request that versions the packages. With none, it publishes.
  release:
    needs: ci
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          registry-url: https://registry.npmjs.org
      # The action needs changesets installed. This also prints what is waiting.
      - run: node scripts/workspace.mjs changeset status
      - uses: changesets/action@v1
        with:
          title: Version the packages
          commit: Version the packages
          version: node scripts/workspace.mjs changeset version
          publish: node scripts/workspace.mjs pnpm run release
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}

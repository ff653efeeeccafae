# With changesets pending, this opens a pull request that sets the versions. With none, it publishes what npm lacks.
name: Release

on: workflow_dispatch

concurrency: release

permissions:
  contents: read

jobs:
  checks:
    uses: ./.github/workflows/ci.yml

  release:
    needs: checks
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npx --yes pnpm@12 install --frozen-lockfile
      # Version 1 of the action goes with version 2 of the changesets CLI.
      - uses: changesets/action@v1
        with:
          version: npx --yes pnpm@12 release:version
          publish: npx --yes pnpm@12 release
          commit: Set the versions for a release
          title: Set the versions for a release
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}

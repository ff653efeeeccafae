packages:
  - packages/*
  - examples/*

# Lets `pnpm test` and `pnpm demo` work on a bare clone.
verifyDepsBeforeRun: install

# The examples name our packages by plain range, so that a copy of one installs outside this repository.
linkWorkspacePackages: true

allowBuilds:
  better-sqlite3: true
  esbuild: true
  msgpackr-extract: false

# The newest majors that run on Node 20.
catalog:
  '@types/better-sqlite3': ^7.6.13
  better-sqlite3: ^12.4.0
  kysely: ^0.28.8
  zod: ^4.2.0

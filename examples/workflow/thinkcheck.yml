# Gates on an OpenClaw release in four shards. Copy this file to .github/workflows/.
# Outside thinkcheck's own repository, replace each `uses: ./` with that repository and a ref, as OWNER/REPO@REF.
name: thinkcheck

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

env:
  OPENCLAW_VERSION: "2026.9.6"

jobs:
  shard:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 26
      - uses: actions/cache@v4
        with:
          path: ~/.cache/thinkcheck
          key: thinkcheck-${{ runner.os }}-${{ runner.arch }}-${{ env.OPENCLAW_VERSION }}
      - uses: ./
        with:
          target: openclaw@${{ env.OPENCLAW_VERSION }}
          baseline: bundled
          shard: ${{ matrix.shard }}/${{ strategy.job-total }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: thinkcheck-report/report.json
          overwrite: true

  # Require this job. It fails on a failure in any shard, a missing shard or a stale baseline entry.
  gate:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 26
      - uses: actions/download-artifact@v5
        with:
          pattern: shard-*
          path: shards
      - uses: ./
        with:
          merge: shards
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: thinkcheck-report
          path: thinkcheck-report
          overwrite: true

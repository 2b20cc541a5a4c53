#!/usr/bin/env bash
# Needs actionlint and shellcheck on PATH.
# actionlint checks a workflow against a local action only from .github/workflows, so both are copied into place.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT

mkdir -p "$project/.git" "$project/.github/workflows"
cp "$root/action.yml" "$project"
cp "$root"/examples/workflow/*.yml "$project/.github/workflows"
(cd "$project" && actionlint)
shellcheck "$root"/scripts/*.sh

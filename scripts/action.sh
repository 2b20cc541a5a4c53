#!/usr/bin/env bash
# The step that action.yml runs: it turns the action's inputs into one thinkcheck command.
set -euo pipefail

refuse() {
  echo "error: $1" >&2
  exit 2
}

# Adds each line of a text that is not empty, after a prefix.
add_lines() {
  while IFS= read -r line; do
    if [[ -n $line ]]; then args+=("$1$line"); fi
  done <<<"$2"
}

if [[ -n ${INPUT_MERGE:-} ]]; then
  [[ -z ${INPUT_CERTIFY:-} ]] || refuse "Give the action either merge or certify, not both."
  reports=$(find "$INPUT_MERGE" -name report.json | sort) || refuse "Cannot read the folder to merge."
  [[ -n $reports ]] || refuse "There is no report.json in the folder to merge. Download the shards' artifacts into it."
  args=(report)
  add_lines "" "$reports"
elif [[ -n ${INPUT_CERTIFY:-} ]]; then
  args=(certify "$INPUT_CERTIFY")
else
  # The default target is the reference, and a gate on that would check nothing of the user's.
  [[ -n ${INPUT_TARGET:-} ]] || refuse "Give the action a target, a plugin to certify or a folder to merge."
  args=(run)
fi

add_lines --target= "${INPUT_TARGET:-}"
add_lines --plugin= "${INPUT_PLUGINS:-}"
add_lines --baseline= "${INPUT_BASELINE:-}"
add_lines --shard= "${INPUT_SHARD:-}"
add_lines "" "${INPUT_ARGS:-}"

output=${INPUT_OUTPUT:-thinkcheck-report}
args+=("--reporter=json=$output/report.json" "--reporter=html=$output/report.html" "--reporter=junit=$output/junit.xml")
# The job that merges the shards speaks for them all.
if [[ -z ${INPUT_SHARD:-} ]]; then
  args+=(--reporter=github "--reporter=markdown=$GITHUB_STEP_SUMMARY")
fi

exec node "$GITHUB_ACTION_PATH/dist/thinkcheck.cjs" "${args[@]}"

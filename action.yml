name: thinkcheck
description: Check OpenClaw's thinking directives against the specification, offline and without API keys.
branding:
  icon: check-circle
  color: blue

inputs:
  target:
    description: The implementation to check, such as openclaw@2026.9.6, openclaw:DIR or exec:COMMAND.
  plugins:
    description: Provider plugins to add to OpenClaw, one a line.
  baseline:
    description: A file of known deviations, or "bundled" for those of the release.
  shard:
    description: Run one part of the cases, as I/N.
  certify:
    description: Certify this plugin, instead of running the suites.
  merge:
    description: Merge every report.json under this folder, instead of running the suites.
  args:
    description: Further arguments, one a line.
  output:
    description: The folder for report.json, report.html and junit.xml.
    default: thinkcheck-report

runs:
  using: composite
  steps:
    - name: Build thinkcheck
      shell: bash
      working-directory: ${{ github.action_path }}
      run: test -f dist/thinkcheck.cjs || npm ci --include=dev --no-audit --no-fund
    - name: Run thinkcheck
      shell: bash
      # Inputs reach the script as variables, so that none of them is read as shell code.
      env:
        INPUT_TARGET: ${{ inputs.target }}
        INPUT_PLUGINS: ${{ inputs.plugins }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_SHARD: ${{ inputs.shard }}
        INPUT_CERTIFY: ${{ inputs.certify }}
        INPUT_MERGE: ${{ inputs.merge }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_OUTPUT: ${{ inputs.output }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action.sh"

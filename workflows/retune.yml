# Tunes a Fieldsmith project on your CI's machines, and proposes what is faster and certified as a pull request.
# Copy this file to .github/workflows/, and set the three paths under `env` and the runners under `matrix`.
# The repository's settings must allow GitHub Actions to create pull requests.
name: Retune

on:
  workflow_dispatch:
    inputs:
      time:
        description: Search budget for each function, such as 30s. Leave it empty for the manifest's budgets.
        type: string
  schedule:
    - cron: "17 3 * * 1"

env:
  # The folder of fieldsmith.toml.
  PROJECT: fields
  # Where the report and its plots are committed. It becomes part of a URL, so it must have no spaces.
  REPORT: fields/report
  # The archive that `npm pack` makes of Fieldsmith: a path in this repository that starts with ./, or a URL.
  PACKAGE: ./tools/fieldsmith.tgz

permissions:
  contents: read

concurrency:
  group: fieldsmith-${{ github.ref }}

defaults:
  run:
    shell: bash

# No script holds an expression: every value reaches the shell as a variable, and so stays text.
jobs:
  tune:
    strategy:
      fail-fast: false
      matrix:
        # One label for each kind of machine: Debian or Ubuntu, on x86-64.
        runner: [ubuntu-24.04]
        shard: [1/2, 2/2]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Install Fieldsmith
        run: |
          if ! command -v nasm || ! command -v cc || ! command -v llvm-mca-19; then
            sudo apt-get update -q
            sudo apt-get install -qy --no-install-recommends nasm gcc libc6-dev llvm-19
          fi
          npm install --global --prefix "$RUNNER_TEMP/npm" --ignore-scripts --no-audit --no-fund -- "$PACKAGE"
          echo "$RUNNER_TEMP/npm/bin" >> "$GITHUB_PATH"
      - name: Tune
        env:
          SHARD: ${{ matrix.shard }}
          BUDGET: ${{ inputs.time }}
        run: |
          fieldsmith doctor
          fieldsmith retune --shard "$SHARD" ${BUDGET:+--time "$BUDGET"} -- "$PROJECT"
      # What a run has stored is whole and certified even if it failed later.
      - name: Collect the results
        if: ${{ !cancelled() }}
        env:
          JOB: ${{ strategy.job-index }}
        run: |
          mkdir -p "$RUNNER_TEMP/upload/$JOB"
          cp -R -- "$PROJECT/results" "$RUNNER_TEMP/upload/$JOB/"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: fieldsmith-${{ strategy.job-index }}
          path: ${{ runner.temp }}/upload
          overwrite: true

  propose:
    needs: tune
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      pull-requests: write
    env:
      BASE: ${{ github.ref_name }}
      BRANCH: fieldsmith/${{ github.ref_name }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Install Fieldsmith
        run: |
          if ! command -v nasm || ! command -v cc; then
            sudo apt-get update -q
            sudo apt-get install -qy --no-install-recommends nasm gcc libc6-dev
          fi
          npm install --global --prefix "$RUNNER_TEMP/npm" --ignore-scripts --no-audit --no-fund -- "$PACKAGE"
          echo "$RUNNER_TEMP/npm/bin" >> "$GITHUB_PATH"
      - uses: actions/download-artifact@v4
        with:
          pattern: fieldsmith-*
          path: ${{ runner.temp }}/found
          merge-multiple: true
      # Its results are merged too, since this run may not have met the CPUs that found them.
      - name: Fetch the pull request that is still open
        id: open
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh auth setup-git
          number=$(gh pr list --head "$BRANCH" --base "$BASE" --json number,isCrossRepository \
            --jq 'map(select(.isCrossRepository | not))[0].number // empty')
          if [ -n "$number" ]; then
            git fetch --quiet --depth 1 origin "refs/heads/$BRANCH"
            mkdir -p "$RUNNER_TEMP/found/open/results"
            git archive "FETCH_HEAD:./$PROJECT/results" | tar -x -C "$RUNNER_TEMP/found/open/results"
            printf 'number=%s\ncommit=%s\n' "$number" "$(git rev-parse FETCH_HEAD)" >> "$GITHUB_OUTPUT"
          fi
      - name: Merge and verify
        id: merge
        env:
          PROPOSED: ${{ steps.open.outputs.commit }}
        run: |
          mkdir "$RUNNER_TEMP/before"
          if [ -d "$PROJECT/results" ]; then cp -R -- "$PROJECT/results" "$RUNNER_TEMP/before/"; fi
          fieldsmith merge --out "$PROJECT" "$RUNNER_TEMP"/found/*
          fieldsmith verify -- "$PROJECT"
          git add --all -- "$PROJECT"
          differs() { ! git diff --cached --quiet "$1" -- "$PROJECT" ":(exclude)$REPORT"; }
          if differs HEAD && differs "${PROPOSED:-HEAD}"; then
            echo changed=true >> "$GITHUB_OUTPUT"
          else
            echo "Nothing new was found." | tee -a "$GITHUB_STEP_SUMMARY"
          fi
      - name: Report and commit
        if: ${{ steps.merge.outputs.changed }}
        run: |
          # The summary links to the plots by their commit, which outlives the branch but has no name yet.
          unnamed=0000000000000000000000000000000000000000
          fieldsmith report --base "$RUNNER_TEMP/before" --out "$REPORT" \
            --image-url "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/raw/$unnamed/$REPORT" -- "$PROJECT"
          mv -- "$REPORT/summary.md" "$RUNNER_TEMP/summary.md"
          git add --all -- "$REPORT"
          git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --quiet --message "Retune the field arithmetic"
          sed -i "s,/raw/$unnamed/,/raw/$(git rev-parse HEAD)/,g" "$RUNNER_TEMP/summary.md"
          cat "$RUNNER_TEMP/summary.md" >> "$GITHUB_STEP_SUMMARY"
      - name: Open or update the pull request
        if: ${{ steps.merge.outputs.changed }}
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ steps.open.outputs.number }}
        run: |
          git push --force origin "HEAD:refs/heads/$BRANCH"
          if [ -n "$NUMBER" ]; then
            gh pr edit "$NUMBER" --body-file "$RUNNER_TEMP/summary.md"
          else
            gh pr create --head "$BRANCH" --base "$BASE" --title "Retune the field arithmetic" \
              --body-file "$RUNNER_TEMP/summary.md"
          fi

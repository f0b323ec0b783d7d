# Judges a pull request against the commit that it would be merged into. Make the job Verdict the required check.
#
# To use it in another JMH project, set BENCHMARKS, list no more shards than there are benchmarks, and replace
# `./quiver` with `java -jar harness.jar` after a step that fetches that jar. docs/gate-ci.md describes the rest.
name: Gate

on: pull_request

permissions:
  contents: read

concurrency:
  group: gate-${{ github.ref }}
  cancel-in-progress: true

env:
  BENCHMARKS: '\.(iterate|churn|lifecycle|flags|tiles|actions|crowd)\.\w+\.quiver\w*$'

jobs:
  shard:
    name: Shard ${{ matrix.shard }}
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4, 5, 6]
    steps:
      # For a pull request this is the merge commit, and its first parent is the base.
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2
          persist-credentials: false

      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: 17
          cache: maven

      - name: Compare with the base
        env:
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
        run: ./quiver gate --base HEAD^1 --shard "$SHARD" --out gate-report "$BENCHMARKS"

      - name: Hand the shard on
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: gate-shard-${{ matrix.shard }}
          path: gate-report/shard.json
          if-no-files-found: ignore
          overwrite: true

  verdict:
    name: Verdict
    needs: shard
    # GitHub counts a skipped job as a passed check, so this one runs whatever became of the shards.
    if: ${{ always() }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: 17
          cache: maven

      - uses: actions/download-artifact@v7
        with:
          pattern: gate-shard-*
          path: gate-shards

      - name: Merge the shards
        run: ./quiver gate merge gate-shards --out gate-report

      - name: Write the job summary
        if: ${{ !cancelled() && hashFiles('gate-report/summary.md') != '' }}
        run: cat gate-report/summary.md >> "$GITHUB_STEP_SUMMARY"

      - name: Keep the report
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: gate-report
          path: gate-report
          if-no-files-found: ignore
          overwrite: true

      # A fork's token cannot write. A comment that fails does not change the verdict.
      - name: Update the comment
        if: ${{ !cancelled() && github.event.pull_request.head.repo.full_name == github.repository }}
        continue-on-error: true
        env:
          GITHUB_TOKEN: ${{ github.token }}
          PULL_REQUEST: ${{ github.event.pull_request.number }}
        run: >-
          ./quiver gate comment gate-report --pull-request "$PULL_REQUEST"
          --link "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID"

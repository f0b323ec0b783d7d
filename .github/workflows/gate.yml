# Judges a pull request against the commit that it would be merged into.
#
# To use it in another JMH project, set BENCHMARKS and replace `./quiver` with `java -jar harness.jar`, as
# docs/harness.md describes.
name: Gate

on: pull_request

permissions:
  contents: read

concurrency:
  group: gate-${{ github.ref }}
  cancel-in-progress: true

env:
  BENCHMARKS: '\.(iterate|churn|lifecycle|tiles|actions|crowd)\.\w+\.quiver$'

jobs:
  gate:
    name: Shard ${{ matrix.shard }}
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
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

      - name: Write the job summary
        if: ${{ !cancelled() && hashFiles('gate-report/summary.md') != '' }}
        run: cat gate-report/summary.md >> "$GITHUB_STEP_SUMMARY"

      - name: Keep the reports
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: gate-${{ matrix.shard }}
          path: gate-report
          if-no-files-found: ignore

# Save as .github/workflows/rtl.yml. It expects srn as a submodule in tools/srn, and your RTL in rtl.
name: RTL regression
on:
  push:
  pull_request:
  schedule:
    - cron: "0 2 * * *"

jobs:
  regress:
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        shard: [0, 1]
    env:
      LEVEL: ${{ github.event_name == 'schedule' && 'nightly' || 'smoke' }}
      SHARD: ${{ matrix.shard }}
    steps:
      - run: apt-get update && apt-get install -y ca-certificates git
      - uses: actions/checkout@v4
        with:
          submodules: true
      - uses: actions/cache@v4
        with:
          path: .srn-cache
          key: srn-${{ matrix.shard }}-${{ github.sha }}
          restore-keys: srn-${{ matrix.shard }}-
      - name: Regress
        run: tools/srn/scripts/regress --rtl rtl --level "$LEVEL" --shard "$SHARD/2" --cache .srn-cache --time-limit 3000 --junit srn-results/junit.xml
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: srn-results-${{ matrix.shard }}
          path: srn-results

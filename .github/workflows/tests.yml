name: Tests

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 4 * * 4" # Home Assistant releases on Wednesdays

permissions:
  contents: read

jobs:
  tests:
    name: ${{ matrix.name }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: Lint, packages and the oldest Home Assistant
            command: .ci/run
          - name: The newest Home Assistant
            command: script/test newest
          - name: Browser
            command: script/test browser
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          # The last is `python3`: the oldest that the package supports.
          python-version: |
            3.14
            3.11
      - run: ${{ matrix.command }}

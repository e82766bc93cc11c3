name: PGN
on: [push, pull_request]
permissions:
  contents: read
jobs:
  pgnlint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/pgnlint@v0.3.0
        with:
          paths: games

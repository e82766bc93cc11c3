name: PGN
on: [push, pull_request]
permissions:
  contents: read
jobs:
  pgnlint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/pgnlint@main
        with:
          paths: games

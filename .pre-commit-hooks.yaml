- id: pgnlint
  name: pgnlint check
  description: Checks PGN, FEN and EPD files. Downloads or builds pgnlint on first use.
  entry: scripts/pre-commit-hook check --force-exclude
  language: script
  files: '(?i)\.(pgn|fen|epd)$'
  require_serial: true

- id: pgnlint-fmt
  name: pgnlint fmt
  description: Rewrites PGN files in the export format. Downloads or builds pgnlint on first use.
  entry: scripts/pre-commit-hook fmt --force-exclude
  language: script
  files: '(?i)\.pgn$'
  require_serial: true

# Publishes the page. In the repository's settings, the source of Pages must be "GitHub Actions".
name: Page
on:
  push:
    branches: [main]
  workflow_dispatch:
permissions:
  contents: read
concurrency: page

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/web build
        env:
          VITE_PROJECT_URL: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: clients/web/dist

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4

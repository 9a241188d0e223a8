name: Test and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # The compilers, linters and browsers are Debian's, as clang-format's output differs between versions.
    container: node:20-bookworm
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: ~/.cache/ptr-playground
          key: toolchain-${{ hashFiles('scripts/setup.sh') }}
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - if: github.ref_type == 'tag'
        run: scripts/release.sh build/release
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v5
        with:
          name: release
          path: build/release

  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v6
        with:
          name: release
      # A release that is made on GitHub's own page is there before its tag.
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
      - run: gh release upload "$GITHUB_REF_NAME" --clobber ptr-playground-site.zip offline.html ptr-playground.tgz

name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: script/release "$GITHUB_REF_NAME"
      - run: gh release create "$GITHUB_REF_NAME" dist/tacit.zip --generate-notes --verify-tag
        env:
          GH_TOKEN: ${{ github.token }}

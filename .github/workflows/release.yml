name: Release

on:
  push:
    tags: ['[0-9]+.[0-9]+.[0-9]+']

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - name: Check that the tag is the manifest's version
        run: test "$GITHUB_REF_NAME" = "$(jq -r .version manifest.json)"
      - run: npm test
      - run: npm run build
      - name: Release the three files
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --generate-notes dist/main.js dist/styles.css dist/manifest.json

name: Real app

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  app:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        # The first public 1.13: those before it were for insiders, and need a login.
        obsidian: ['1.13.4', latest]
    env:
      DISPLAY: ':99'
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - name: Start a screen with a window manager
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq xvfb x11-utils herbstluftwm
          Xvfb "$DISPLAY" -screen 0 1920x1080x24 &
          timeout 30 sh -c 'until xdpyinfo > /dev/null 2>&1; do sleep 0.2; done'
          herbstluftwm &
      - name: Make the scratch vault
        run: npm run test:app -- "$RUNNER_TEMP/scratch"
      - name: Start Obsidian
        run: >
          npx --yes obsidian-launcher@3.1.1 launch --version ${{ matrix.obsidian }} --installer latest
          "$RUNNER_TEMP/scratch" -- --remote-debugging-port=9222
      - name: Run the checks
        run: npm run test:app -- "$RUNNER_TEMP/scratch" --port 9222 --wait 120
      - name: Keep a picture of each failure
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: failures-${{ matrix.obsidian }}
          path: ${{ runner.temp }}/scratch/.failures
          include-hidden-files: true

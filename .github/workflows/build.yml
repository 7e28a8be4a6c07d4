name: Build, test and package

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    steps:
      # Without git, the checkout would be an archive, from which Meson makes no source package.
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: tools/test
      - run: tools/package linux
      - uses: actions/upload-artifact@v4
        with: {name: linux, path: dist/, if-no-files-found: error}

  windows-package:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: ~/.cache/warren
          key: windows-${{ hashFiles('tools/packaging/**') }}
      - run: tools/package windows
      - uses: actions/upload-artifact@v4
        with: {name: windows, path: dist/, if-no-files-found: error}

  web:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: ~/.cache/warren
          key: web-${{ hashFiles('tools/packaging/**') }}
      - run: tools/package web
      - uses: actions/upload-artifact@v4
        with: {name: web, path: dist/web/, if-no-files-found: error}

  windows:
    needs: windows-package
    runs-on: windows-latest
    timeout-minutes: 30
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with: {msystem: UCRT64, update: true, install: unzip}
      - run: tools/test
      - uses: actions/download-artifact@v4
        with: {name: windows, path: dist/}
      - name: Verify the golden replays with the packaged program
        run: |
          unzip -q dist/*.zip -d dist
          for replay in tests/core/replays/*.warren; do
            dist/*/warren-cli.exe verify "$replay"
          done

  macos:
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: tools/test
      - run: tools/package macos
      - name: Check the app in the disk image
        run: |
          hdiutil attach dist/*.dmg -mountpoint mounted
          export WARREN=$PWD/mounted/Warren.app/Contents/MacOS/warren
          "$WARREN-cli" verify tests/core/replays/sprint.warren
          WARREN_VERSION=$("$WARREN" --version | cut -d ' ' -f 2) python3 tests/package/test_macos.py
      - uses: actions/upload-artifact@v4
        with: {name: macos, path: dist/, if-no-files-found: error}

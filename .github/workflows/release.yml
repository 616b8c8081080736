# Tests every push on Linux, Windows and macOS. A tag such as v1.1.0 also drafts a release with the packages.
name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  MAVEN_ARGS: --batch-mode --no-transfer-progress

jobs:
  # Everything, with a browser and PostgreSQL. The container is privileged so that tests can make their own networks.
  whole-suite:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    container:
      image: node:20-bookworm
      options: --init --privileged
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update -q && apt-get install -qy openjdk-17-jdk maven
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, platform: linux-x64 }
          - { runner: windows-2022, platform: windows-x64 }
          - { runner: macos-15, platform: macos-arm64 }
          - { runner: macos-15-intel, platform: macos-x64 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: { distribution: temurin, java-version: "17", cache: maven }
      - uses: actions/setup-node@v4
        with: { node-version: "20" }
      - name: Run the tests that need no browser, make the package, and try it
        # Without CI, a test that needs a program which this system lacks is skipped.
        run: env -u CI mvn -Pbundle -Dit.test='BundleIT,InstallIT' verify
      - name: Try the Windows starters
        if: runner.os == 'Windows'
        run: node .ci/windows.mjs target/parlour-*-windows-x64.zip
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: target/parlour-*-${{ matrix.platform }}.*
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        if: runner.os == 'Linux'
        with:
          name: any-system
          path: |
            target/parlour-*.tar.gz
            target/parlour.html
            !target/parlour-*-linux-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [whole-suite, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { path: packages, merge-multiple: true }
      - name: Draft the release
        working-directory: packages
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          test -f "parlour-${GITHUB_REF_NAME#v}.tar.gz" || { echo "The tag is not the version in pom.xml."; exit 1; }
          sha256sum parlour* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes --title "Parlour ${GITHUB_REF_NAME#v}" ./*

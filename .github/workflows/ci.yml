# Checked with actionlint, but never yet run.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-latest
    # The checks install Debian's packages.
    container: rust:1.95-bookworm
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        check: [.ci/run, .ci/slow/release.sh]
    steps:
      - run: apt-get -qq update && apt-get -qq -y install python3-dev python3-venv && rustup component add clippy rustfmt
      - uses: actions/checkout@v6
        with:
          # release.sh needs the released commits.
          fetch-depth: 0
      - run: git config --global --add safe.directory "$PWD"
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: bash ${{ matrix.check }}

  wheels:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64 }
          - { os: ubuntu-latest, target: aarch64 }
          - { os: macos-latest, target: universal2-apple-darwin }
          - { os: windows-latest, target: x64 }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: python3 scripts/notices.py python/Cargo.toml LICENSE-THIRD-PARTY
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --out dist
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.os }}-${{ matrix.target }}
          path: dist/

  archives:
    strategy:
      matrix:
        include:
          # Zig links against glibc 2.17, however new the runner is.
          - os: ubuntu-latest
            targets: x86_64-unknown-linux-gnu.2.17 aarch64-linux-android armv7-linux-androideabi x86_64-linux-android
          - os: macos-latest
            targets: aarch64-apple-darwin x86_64-apple-darwin aarch64-apple-ios
          - os: windows-latest
            targets: x86_64-pc-windows-msvc
    runs-on: ${{ matrix.os }}
    env:
      TARGETS: ${{ matrix.targets }}
    steps:
      - uses: actions/checkout@v6
      - if: runner.os == 'Linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - if: runner.os == 'Linux'
        run: pip install cargo-zigbuild==0.24.1 ziglang==0.17.1
      - run: xargs rustup target add <<<"${TARGETS/.2.17/}"
      - run: xargs bash scripts/pack.sh <<<"$TARGETS"
      - uses: actions/upload-artifact@v7
        with:
          name: archives-${{ matrix.os }}
          path: dist/

  # Each system packed its own libraries; a game needs them all in one package.
  engines:
    needs: archives
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: archives-*
      - run: |
          for archive in archives-*/nard-unity-*.tgz; do tar xzf "$archive" && unity=${archive##*/}; done
          for archive in archives-*/nard-godot-*.zip; do unzip -qo "$archive" && godot=${archive##*/}; done
          mkdir dist
          tar czf "dist/$unity" package
          zip -qr "dist/$godot" addons
      - uses: actions/upload-artifact@v7
        with:
          name: engines
          path: dist/

  # Publishes the game, with the manual and the reference under manual/.
  # Off until the repository's Pages source is GitHub Actions, and its variable PUBLISH_PAGES is true.
  pages:
    if: github.event_name == 'push' && vars.PUBLISH_PAGES == 'true'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: scripts/site.sh
        env:
          NARD_SOURCE_URL: ${{ github.server_url }}/${{ github.repository }}/blob/${{ github.sha }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site
      - id: deployment
        uses: actions/deploy-pages@v5

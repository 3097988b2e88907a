name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.x"]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: mamba-org/setup-micromamba@v3
      - run: .ci/run
      - if: matrix.python == '3.11'
        uses: actions/upload-artifact@v6
        with:
          name: package-pyodide
          path: dist/*.whl
      - if: matrix.python == '3.11'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web

  wheels:
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, windows-latest, macos-latest, macos-15-intel]
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --out dist
          manylinux: "2014"
      - name: Test the wheel
        run: |
          python -m pip install "$(ls dist/*.whl)[test]"
          python -m pytest
      - uses: actions/upload-artifact@v6
        with:
          name: package-${{ matrix.os }}
          path: dist

  sdist:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - name: Build and run it
        run: |
          python3 -m venv .venv
          .venv/bin/pip install dist/*.tar.gz
          .venv/bin/ludoteca --version
      - uses: actions/upload-artifact@v6
        with:
          name: package-sdist
          path: dist

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [checks, wheels, sdist]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: package-*
          path: dist
          merge-multiple: true
      - name: Attach the wheels and the source to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          # This fails if the tag is not the version in Cargo.toml.
          ls "dist/ludoteca-${GITHUB_REF_NAME#v}.tar.gz"
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber

  page:
    if: startsWith(github.ref, 'refs/tags/')
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v5

name: Wheels

on:
  push:
    tags: ["v*"]
  pull_request:
    paths: ["pyx/**", "wheels/**", "setup.py", "pyproject.toml", ".github/workflows/wheels.yml"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  wheel:
    name: ${{ matrix.build }}
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        # Each runner is of its wheel's own kind, so that it can run the tests.
        include:
          - { build: cp311-manylinux_x86_64, runner: ubuntu-24.04 }
          - { build: cp311-manylinux_aarch64, runner: ubuntu-24.04-arm }
          - { build: cp311-macosx_x86_64, runner: macos-15-intel }
          - { build: cp311-macosx_arm64, runner: macos-15 }
          - { build: cp311-win_amd64, runner: windows-2025 }
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install "cibuildwheel~=4.4.0"
      - run: python -m cibuildwheel --config-file wheels/cibuildwheel.toml --only ${{ matrix.build }}
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.build }}
          path: wheelhouse/*.whl
          if-no-files-found: error

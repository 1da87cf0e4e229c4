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
    name: ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        # Each runner is of its wheels' own kind, so that it can run the tests.
        include:
          - { platform: manylinux_x86_64, runner: ubuntu-24.04 }
          - { platform: manylinux_aarch64, runner: ubuntu-24.04-arm }
          - { platform: macosx_x86_64, runner: macos-15-intel }
          - { platform: macosx_arm64, runner: macos-15 }
          - { platform: win_amd64, runner: windows-2025 }
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install "cibuildwheel~=4.4.0"
      - name: A wheel for each Python
        run: python -m cibuildwheel --config-file wheels/cibuildwheel.toml --archs native
      - name: The abi3 wheel, for later Pythons
        run: python -m cibuildwheel --config-file wheels/cibuildwheel.toml --only cp311-${{ matrix.platform }}
        env:
          PAIZHUO_ABI3: "1"
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.platform }}
          path: wheelhouse/*.whl
          if-no-files-found: error

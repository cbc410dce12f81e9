# Builds the self-contained apps. Untested: this workflow has not run yet.
name: Apps
on:
  workflow_dispatch:
  push:
    tags: ["v*"]
jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-22.04
            libraries: >-
              sudo apt-get update && sudo apt-get install -y libfluidsynth3 libportaudio2 libegl1 libgl1
              libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 fonts-dejavu-core &&
              pip install torch -c packaging/constraints.txt --index-url https://download.pytorch.org/whl/cpu
            program: dist/kantu-studio/start.sh
          - os: macos-latest
            libraries: brew install fluid-synth
            program: dist/Kantu Studio.app/Contents/MacOS/kantu
          - os: windows-latest
            libraries: "true"  # build.py fetches FluidSynth.
            program: dist/kantu-studio/kantu.exe
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version-file: .python-version
      - run: ${{ matrix.libraries }}
      - run: pip install -c packaging/constraints.txt -e ".[app]"
      - run: python packaging/app/build.py
      - run: |
          "${{ matrix.program }}" doctor || true  # A runner has no sound device.
          "${{ matrix.program }}" lyrics "I saw the morning light" --lang en
          "${{ matrix.program }}" doinu --neurri zortziko-txikia
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/kantu-studio-*

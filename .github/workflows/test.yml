name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # Start from the users' default Python, so that run.py has to find or fetch its own.
      - uses: actions/setup-python@v7
        with:
          python-version: "3.15"
      - name: Install espeak-ng on Linux
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y espeak-ng
      - name: Install espeak-ng on macOS
        if: runner.os == 'macOS'
        run: brew install espeak-ng
      - name: Install espeak-ng on Windows
        if: runner.os == 'Windows'
        run: |
          Invoke-WebRequest https://github.com/espeak-ng/espeak-ng/releases/download/1.52.0/espeak-ng.msi -OutFile espeak-ng.msi
          Start-Process msiexec -ArgumentList '/i espeak-ng.msi /qn' -Wait
          Add-Content $env:GITHUB_PATH "$env:ProgramFiles\eSpeak NG"
      # PyPI's torch is a CPU build on Windows and macOS. On Linux it would add 5 GB of CUDA.
      - name: Install the torch extra
        if: runner.os != 'Linux'
        run: python run.py install torch
      - run: python run.py test

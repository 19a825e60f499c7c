# Linux makes every check. macOS and Windows run the README's own commands.
name: checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # the checks compare with the last release
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}

      - if: runner.os == 'Linux'
        run: .ci/run

      - if: runner.os == 'macOS'
        run: |
          for purpose in 'Install, and watch' 'Install, and run the tests'; do
            bash -c "$(grep -A1 -F "# $purpose" README.md | tail -n 1)"
          done

      - if: runner.os == 'Windows'
        shell: pwsh
        env:
          PY_PYTHON: ${{ matrix.python }}
        run: |
          foreach ($line in (Get-Content README.md) -match '^(py -m |\.venv\\)') {
            Invoke-Expression $line
            if ($LASTEXITCODE) { exit $LASTEXITCODE }
          }

#!/usr/bin/env bash
# Runs mypy on the Python side, and on each example apart, since several have one name.
set -euo pipefail
cd "$(dirname "$0")/.."

export MYPYPATH=packages/runtime/node/src/programs/python
for source in "$MYPYPATH" $(find examples bench -name '*.py'); do
  mypy --strict --python-version 3.9 --no-error-summary --cache-dir node_modules/.cache/mypy "$source"
done

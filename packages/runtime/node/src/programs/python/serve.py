"""Speaks ringleader's protocol on behalf of a Python file: serve.py FILE [--trial]."""

import sys

if sys.version_info < (3, 9):  # noqa: UP036
    sys.exit("ringleader needs Python 3.9 or later; RINGLEADER_PYTHON names another")

from ringleader.server import serve

serve(sys.argv[1], is_trial="--trial" in sys.argv[2:])

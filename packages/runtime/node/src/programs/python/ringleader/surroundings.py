"""In a test of purity, ringleader decides what the usual clocks and sources of chance give."""

from __future__ import annotations

import random
import sys
import time
from collections.abc import Callable
from traceback import walk_stack
from typing import Any

from ringleader.source import innermost

CLOCKS = ("time", "monotonic", "perf_counter", "process_time")


def stand_in(ask: Callable[[dict[str, Any]], Any]) -> None:
    """`ask` gives a fraction for chance, and milliseconds for a clock."""

    def read(source: str, kind: str) -> float:
        place = innermost(list(walk_stack(sys._getframe()))[::-1])
        return float(ask({"reads": source, "kind": kind, **place}))

    def fraction() -> float:
        return read("the module random", "chance")

    def bits(count: int) -> int:
        return int(fraction() * 2**53) << count >> 53

    def clock(name: str, in_nanoseconds: bool) -> Callable[[], float]:
        def now() -> float:
            milliseconds = read(f"time.{name}", "clock")
            return int(milliseconds) * 10**6 if in_nanoseconds else milliseconds / 1000

        return now

    # The module's functions are methods of this one generator, and all come down to these three.
    generator = vars(random)["_inst"]
    generator._randbelow = lambda limit: bits(53) * limit >> 53
    for owner in (generator, random):
        vars(owner).update(random=fraction, getrandbits=bits)
    for name in CLOCKS:
        vars(time).update({name: clock(name, False), f"{name}_ns": clock(f"{name}_ns", True)})

"""Loads a user's file, and reads the algorithm's fields from its class."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator
from traceback import walk_tb
from types import CodeType, FrameType, ModuleType
from typing import Any

STEPS = {
    "start": "self, io",
    "receive": "self, message, io",
    "timeout": "self, io",
    "neighbour_crashed": "self, label, io",
}
CLAIMS = ("accepts", "expected_leader", "invariants", "state_bits", "message_bits", "effort")
# The flags of the code of a generator, a coroutine and an asynchronous generator.
PAUSES = 0x20 | 0x80 | 0x200
OURS = os.path.dirname(__file__)


class Refusal(Exception):
    """The file is no algorithm. `code` is the function to blame."""

    def __init__(self, reason: str, code: CodeType | None = None) -> None:
        super().__init__(reason)
        self.code = code


def camel_case(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(word.capitalize() for word in others)


def is_data(value: object) -> bool:
    if isinstance(value, dict):
        return all(isinstance(key, str) and is_data(part) for key, part in value.items())
    if isinstance(value, (list, tuple, set)):
        return all(map(is_data, value))
    return type(value) in (str, int, bool)


def is_unique(value: object) -> bool:
    """Only it equals itself, so a copy would not do."""
    kind: Any = type(value)
    return kind.__hash__ is object.__hash__ or isinstance(value, type)


def spelling(name: str) -> str:
    return name.lower().replace("_", "").replace("neighbor", "neighbour").removeprefix("on")


def read(path: str) -> bytes:
    """PowerShell and Notepad may save text in UTF-16, which Python does not read."""
    with open(path, "rb") as file:
        source = file.read()
    is_utf16 = source.startswith((b"\xff\xfe", b"\xfe\xff"))
    return source.decode("utf-16").encode() if is_utf16 else source


def is_users(file: str) -> bool:
    """Neither ours nor part of Python, and not an installed package."""
    library = os.path.dirname(os.__file__)
    is_installed = file.startswith((OURS, library)) or re.search("(site|dist)-packages", file)
    return os.path.isabs(file) and not is_installed


def innermost(frames: list[tuple[FrameType, int]]) -> dict[str, Any]:
    """The file and line of the user's last frame."""
    places = [{"file": frame.f_code.co_filename, "line": line} for frame, line in frames]
    return next((place for place in reversed(places) if is_users(str(place["file"]))), {})


def place_of(error: BaseException) -> dict[str, Any]:
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        return {"file": error.filename, "line": error.lineno}
    if isinstance(error, Refusal) and error.code:
        return {"file": error.code.co_filename, "line": error.code.co_firstlineno}
    return innermost(list(walk_tb(error.__traceback__)))


class Source:
    def __init__(self, path: str) -> None:
        self.path = path
        self.stem = os.path.splitext(os.path.basename(path))[0]
        is_free = self.stem.isidentifier() and self.stem not in sys.modules
        self.module = self.stem if is_free else "__election__"
        self.code: CodeType | None = None
        self.process: Any = None
        self.with_port: set[str] = set()
        self.named: dict[int, tuple[str, str, object]] = {}
        self.not_loaded_here = set(sys.modules)
        sys.path[0] = os.path.dirname(path)

    def own_modules(self) -> dict[str, str]:
        """The file of each module of the user's that is loaded, by the module's name."""
        names = sys.modules.keys() - self.not_loaded_here
        files = {name: getattr(sys.modules[name], "__file__", None) or "" for name in names}
        return {name: file for name, file in files.items() if is_users(file)}

    def load(self) -> None:
        """Runs the file and its neighbours afresh."""
        for name in self.own_modules():
            del sys.modules[name]
        self.not_loaded_here = set(sys.modules)
        self.code = self.code or compile(read(self.path), self.path, "exec", dont_inherit=True)
        module = sys.modules[self.module] = ModuleType(self.module)
        module.__file__ = self.path
        exec(self.code, vars(module))
        self.process = getattr(module, "Process", None)
        if not isinstance(self.process, type):
            raise Refusal("it must define a class named Process, with start and receive")
        self.named = dict(self.constants())

    def constants(self) -> Iterator[tuple[int, tuple[str, str, object]]]:
        """The unique objects that the user's modules and classes name, by their ids."""
        for module in self.own_modules():
            found = list(vars(sys.modules[module]).items())
            for owner, kind in list(found):
                if isinstance(kind, type) and kind.__module__ == module:
                    found += [(f"{owner}.{name}", getattr(kind, name, None)) for name in vars(kind)]
            # The first name of each stands.
            for name, value in reversed(found):
                if is_unique(value):
                    yield id(value), (module, name, value)

    def describe(self) -> dict[str, Any]:
        names = [name for name in dir(self.process) if not name.startswith("_")]
        attributes = {name: getattr(self.process, name) for name in names}
        for name, value in attributes.items():
            self.admit(name, value)
        for step in ("start", "receive"):
            if step not in attributes:
                raise Refusal(f"the class Process has no method {step}({STEPS[step]})")
        self.admit_class(attributes)
        # Those that are empty are most likely the first values of a state.
        fields = {
            camel_case(name): list(value) if isinstance(value, set) else value
            for name, value in attributes.items()
            if is_data(value) and (value or name == "knows") and name not in STEPS
        }
        return {
            "name": self.stem,
            **fields,
            "steps": [camel_case(step) for step in list(STEPS)[2:] if self.has(step)],
            "files": sorted(self.own_modules().values()),
        }

    def admit_class(self, attributes: dict[str, Any]) -> None:
        init = self.process.__init__
        code = getattr(init, "__code__", None)
        if code and code.co_argcount - len(init.__defaults__ or ()) > 1:
            advice = "self.label is set for you, and so is all that is named in knows"
            raise Refusal(f"__init__ must take no argument but self: {advice}", code)
        if getattr(self.process, "__slots__", None):
            raise Refusal("the class Process must not have __slots__")
        sources = [read(file) for file in self.own_modules().values()]
        words = re.findall(r"\w+", b" ".join(sources).decode(errors="replace"))
        # Code that works out a name may call any method.
        for name in () if "getattr" in words else attributes.keys() - STEPS.keys():
            if hasattr(attributes[name], "__code__") and words.count(name) == 1:
                advice = f"remove it, or use one of the steps {', '.join(STEPS)}"
                reason = f"the method {name} is unknown, and nothing calls it; {advice}"
                raise Refusal(reason, attributes[name].__code__)

    def has(self, step: str) -> bool:
        return callable(getattr(self.process, step, None))

    def admit(self, name: str, value: Any) -> None:
        """Refuses what would otherwise be ignored in silence."""
        code: CodeType | None = getattr(value, "__code__", None)
        if name == "costs" and not is_data(value):
            raise Refusal('costs must hold formulas, as in costs = {"messages": "n*n + n"}')
        if spelling(name) in map(spelling, CLAIMS) and value and not is_data(value):
            advice = "only TypeScript has claims that are functions; use elects and costs"
            raise Refusal(f"{name} would never be checked: {advice}", code)
        if code is None:
            return
        for step in STEPS:
            if spelling(name) == spelling(step) and not self.has(step):
                raise Refusal(f"the method {name} is unknown; did you mean {step}?", code)
        if name not in STEPS:
            return
        if code.co_flags & PAUSES:
            raise Refusal(f"{name} must not be async or yield: a step is atomic", code)
        wanted = len(STEPS[name].split(","))
        if name in ("receive", "neighbour_crashed") and code.co_argcount > wanted:
            self.with_port.add(name)
        elif code.co_argcount < wanted and not hasattr(value, "__wrapped__"):
            raise Refusal(f"it must be written {name}({STEPS[name]})", code)

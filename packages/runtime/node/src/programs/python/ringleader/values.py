"""Python's values as JSON and back, with the tags that ringleader shows in traces.

With `seen = {7}`, the state `{"last": ("claim", 7), "seen": seen, "old": seen}` is written

    {"last": {"$tuple": ["claim", 7]}, "seen": {"$set": [7]}, "old": {"$same": ["seen"]}}

What is known only by its identity is written by its name, since a copy would not equal it. So after
`self.handler = self.relay` the field is `{"$is": "relay", "$of": {"$same": []}}`.
"""

from __future__ import annotations

import abc
import importlib
import re
import sys
import typing
from collections import Counter, OrderedDict, defaultdict, deque
from enum import Enum
from types import (
    BuiltinFunctionType,
    FunctionType,
    MemberDescriptorType,
    MethodType,
    SimpleNamespace,
)
from typing import Any, NamedTuple

from ringleader.source import Source, is_users

Json = Any
Path = tuple[Any, ...]

# JavaScript rounds whole numbers beyond this.
GREATEST_EXACT = 2**53 - 1
NOT_FINITE = {"inf": "Infinity", "-inf": "-Infinity", "nan": "NaN"}
ALLOWED = (
    "None, booleans, numbers, strings, lists, tuples, sets, dicts, enums, instances of your own "
    "classes, methods, and functions that are defined outside any function"
)


class Told(dict[str, int]):
    """`bounds` and `params`, to be read as `self.bounds.max` or as `self.bounds["max"]`."""

    def __getattr__(self, name: str) -> int:
        if name not in self:
            raise AttributeError(f"there is no {name!r} among {', '.join(self)}")
        return self[name]


class UnsupportedValue(Exception):
    pass


def is_plain_key(key: object) -> bool:
    """JavaScript would reorder keys that are digits, and treats `__proto__` in its own way."""
    return type(key) is str and key.isidentifier() and key != "__proto__"


def look_up(module: str, name: str) -> Any:
    found: Any = sys.modules.get(module) or importlib.import_module(module)
    for part in name.split("."):
        found = getattr(found, part, None)
    return found


def is_own_class(kind: type) -> bool:
    """All that an instance holds is in its fields, as it is not with a class that extends list."""
    modules = [sys.modules.get(base.__module__) for base in kind.__mro__[:-1]]
    files = [getattr(each, "__file__", "") for each in modules if each not in (abc, typing)]
    return bool(files) and all(map(is_users, files))


def is_frozen(kind: Any) -> bool:
    options = getattr(kind, "__dataclass_params__", None)
    return bool(options and options.frozen and options.eq)


def attributes_of(instance: Any) -> dict[str, Any]:
    members = [each for base in type(instance).__mro__[:-1] for each in vars(base).values()]
    slots = [each.__name__ for each in members if isinstance(each, MemberDescriptorType)]
    filled = [name for name in slots if name != "__dict__" and hasattr(instance, name)]
    return {
        **{name: getattr(instance, name) for name in filled},
        **getattr(instance, "__dict__", {}),
    }


class Step(NamedTuple):
    source: Source
    line: str
    """The call that began it."""
    process: Any
    io: Any


class Encoder:
    """Encodes one state, if `what` is "self", or else one message."""

    def __init__(self, what: str, step: Step) -> None:
        self.what = what
        self.step = step
        self.paths: dict[int, Path] = {id(step.process): ()} if what == "self" else {}

    def fields(self, fields: dict[str, Any], path: Path) -> dict[str, Json]:
        return {name: self.encode(value, (*path, name)) for name, value in fields.items()}

    def encode(self, value: Any, path: Path = ()) -> Json:
        kind: Any = type(value)
        if kind is int:
            return value if abs(value) <= GREATEST_EXACT else {"$is": str(value)}
        if kind is str or kind is bool or value is None:
            return value
        if kind is float:
            text = repr(value)
            is_kept = text not in NOT_FINITE and not value.is_integer()
            return value if is_kept else {"$is": NOT_FINITE.get(text, text)}
        if kind is tuple:
            return {"$tuple": self.items(value, (*path, "$tuple"))}
        if isinstance(value, Enum):
            return self.member(value, path)
        if kind is MethodType:
            return self.method(value, path)
        if value is self.step.io and self.what == "self":
            return {"$is": "io", "$io": True}
        if id(value) in self.step.source.named:
            return self.constant(*self.step.source.named[id(value)][:2])
        if isinstance(value, type) or kind is BuiltinFunctionType:
            return self.definition(value, path)
        # A copy of what cannot change is as good.
        if not isinstance(value, (tuple, frozenset)) and not is_frozen(kind):
            first = self.paths.setdefault(id(value), path)
            if first is not path:
                return {"$same": list(first)}
        return self.container(value, path)

    def container(self, value: Any, path: Path) -> Json:
        kind = type(value)
        if kind is list:
            return self.items(value, path)
        if kind is dict:
            return self.mapping(value, path)
        if kind is set:
            return {"$set": self.elements(value, path)}
        if kind is frozenset:
            return {"$class": "frozenset", "$set": self.elements(value, path)}
        if kind is deque:
            items = self.items(value, (*path, "$list"))
            return {**self.name_of(kind, path), "$list": items, "$maxlen": value.maxlen}
        if kind is defaultdict:
            factory = self.encode(value.default_factory, (*path, "$factory"))
            return {**self.name_of(kind, path), "$factory": factory, **self.mapping(value, path)}
        if kind in (Counter, OrderedDict, Told):
            return {**self.name_of(kind, path), **self.mapping(value, path)}
        if isinstance(value, tuple) and hasattr(kind, "_fields"):
            return {**self.name_of(kind, path), **self.fields(dict(zip(kind._fields, value)), path)}
        if value is self.step.process:
            raise self.refusal("the process itself, where its label would do", path)
        if hasattr(kind, "__dataclass_fields__") or kind is SimpleNamespace or is_own_class(kind):
            return {**self.name_of(kind, path), **self.fields(attributes_of(value), path)}
        if kind is FunctionType:
            raise self.refusal("a lambda, or a function that a function defines", path)
        raise self.refusal(f"a value of the type {kind.__name__}", path)

    def items(self, items: Any, path: Path) -> list[Json]:
        return [self.encode(item, (*path, index)) for index, item in enumerate(items)]

    def mapping(self, mapping: dict[Any, Any], path: Path) -> dict[str, Json]:
        if all(map(is_plain_key, mapping)):
            return self.fields(mapping, path)
        pairs = enumerate(mapping.items())
        return {"$map": [self.items(pair, (*path, "$map", index)) for index, pair in pairs]}

    def elements(self, elements: Any, path: Path) -> list[Json]:
        """In the order in which the call names their numbers.

        Sorted by value, a set would make each step that keeps it depend on the order of the labels.
        """
        if len(elements) < 2:
            return self.items(elements, (*path, "$set"))
        numbers = dict.fromkeys(re.findall(r"\d+", self.step.line))
        places = {number: f"#{place:09}" for place, number in enumerate(numbers)}

        def key(element: Any) -> str:
            text = repr(Encoder(self.what, self.step).encode(element, path))
            return re.sub(r"\d+", lambda found: places.get(found[0], found[0].zfill(16)), text)

        return self.items(sorted(elements, key=key), (*path, "$set"))

    def member(self, member: Enum, path: Path) -> Json:
        if member.name not in type(member).__members__:
            raise self.refusal("a combination of flags", path)
        names = self.name_of(type(member), path)
        return {"$is": f"{names.pop('$class')}.{member.name}", **names}

    def constant(self, module: str, name: str) -> Json:
        is_main = module == self.step.source.module
        return {"$is": name} if is_main else {"$is": name, "$module": module}

    def definition(self, value: Any, path: Path) -> Json:
        """A class or a function from a library, such as `int` or `max`."""
        module, name = value.__module__, value.__qualname__
        if module is None or look_up(module, name) is not value:
            raise self.refusal(f"{name}, which no module has under that name", path)
        return self.constant(module, name)

    def method(self, method: MethodType, path: Path) -> Json:
        owner, name = method.__self__, method.__name__
        if name.startswith("__"):
            # Python keeps a private method under its class's name.
            name = f"_{method.__qualname__.split('.')[-2].lstrip('_')}{name}"
        if getattr(owner, name, None) != method:
            raise self.refusal(f"a method that its object does not have as {name}", path)
        return {"$is": name, "$of": self.encode(owner, (*path, "$of"))}

    def name_of(self, kind: type, path: Path) -> dict[str, str]:
        """How another process will find the class."""
        module, name = kind.__module__, kind.__qualname__
        if look_up(module, name) is not kind:
            # As after `Message = namedtuple("Msg", "kind label")`.
            names = [key for key, each in vars(sys.modules[module]).items() if each is kind]
            if not names:
                raise self.refusal(f"a {kind.__name__}, which a function defines", path)
            name = names[0]
        is_main = module == self.step.source.module
        return {"$class": name} if is_main else {"$class": name, "$module": module}

    def refusal(self, flaw: str, path: Path) -> UnsupportedValue:
        place = f"self.{path[0]}" if self.what == "self" else self.what
        return UnsupportedValue(f"{place} holds {flaw}; it may hold only {ALLOWED}")


class Decoder:
    """Decodes one state or message, which is `root`."""

    def __init__(self, root: Json, step: Step) -> None:
        self.root = root
        self.step = step
        self.main = step.source.module
        self.made: dict[int, Any] = {}

    def state(self) -> dict[str, Any]:
        self.kept(self.step.process, self.root)
        return self.fields(self.root)

    def fields(self, node: dict[str, Json]) -> dict[str, Any]:
        return {name: self.decode(part) for name, part in node.items() if name[0] != "$"}

    def decode(self, node: Json) -> Any:
        kind = type(node)
        if kind is not dict and kind is not list:
            return node
        if id(node) in self.made:
            return self.made[id(node)]
        if kind is list:
            return self.filled([], node, node)
        if "$tuple" in node:
            return tuple([self.decode(item) for item in node["$tuple"]])
        if "$is" in node:
            return self.constant(node)
        if "$same" in node:
            original = self.root
            for key in node["$same"]:
                original = original[key]
            return self.decode(original)
        if "$set" in node:
            elements = map(self.decode, node["$set"])
            return self.kept(frozenset(elements) if "$class" in node else set(elements), node)
        return self.instance(node) if "$class" in node else self.mapping({}, node)

    def kept(self, value: Any, node: Json) -> Any:
        """A container is kept before it is filled, since it may hold itself."""
        self.made[id(node)] = value
        return value

    def filled(self, empty: Any, node: Json, items: list[Json]) -> Any:
        self.kept(empty, node).extend([self.decode(item) for item in items])
        return empty

    def mapping(self, empty: Any, node: dict[str, Json]) -> Any:
        self.kept(empty, node)
        pairs = map(self.decode, node["$map"]) if "$map" in node else self.fields(node).items()
        for key, value in pairs:
            empty[key] = value
        return empty

    def constant(self, node: dict[str, Json]) -> Any:
        text = node["$is"]
        if "$io" in node:
            return self.step.io
        if "$of" in node:
            return getattr(self.decode(node["$of"]), text)
        if text.lstrip("-").isdigit():
            return int(text)
        if text in NOT_FINITE.values() or text.lstrip("-")[0].isdigit():
            return float(text)
        module = node.get("$module", self.main)
        owner, _, member = text.rpartition(".")
        kind = look_up(module, owner) if owner else None
        return kind[member] if member in getattr(kind, "__members__", ()) else look_up(module, text)

    def instance(self, node: dict[str, Json]) -> Any:
        kind = look_up(node.get("$module", self.main), node["$class"])
        if kind is deque:
            return self.filled(deque(maxlen=node["$maxlen"]), node, node["$list"])
        if kind is defaultdict:
            return self.mapping(defaultdict(self.decode(node["$factory"])), node)
        if issubclass(kind, dict):
            return self.mapping(kind(), node)
        if issubclass(kind, tuple):
            return tuple.__new__(kind, self.fields(node).values())
        instance = self.kept(kind() if kind is SimpleNamespace else object.__new__(kind), node)
        for field, value in self.fields(node).items():
            # It may be frozen.
            object.__setattr__(instance, field, value)
        return instance

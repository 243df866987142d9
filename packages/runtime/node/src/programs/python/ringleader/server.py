"""Answers ringleader's calls. Each step gets a new instance, made from the state it is given."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Callable
from typing import Any

from ringleader.source import Refusal, Source, place_of
from ringleader.values import Decoder, Encoder, Json, Step, Told, UnsupportedValue

FACTS = ("n", "k", "bounds", "initiator")
TOLD_AS_RECORDS = ("bounds", "params")
METHODS = {"neighbourCrashed": "neighbour_crashed"}

to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Pipe:
    """Takes over standard input and output, so that nothing in the user's code can disturb them."""

    def __init__(self) -> None:
        self.input = os.fdopen(os.dup(0), "rb")
        self.output = os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdout = sys.stderr

    def write(self, answer: Json) -> None:
        sys.stderr.flush()
        self.output.write(to_json(answer).encode() + b"\n")
        self.output.flush()

    def ask(self, question: Json) -> Any:
        self.write(question)
        reply = self.input.readline()
        if not reply:
            # An exception could be caught by the step that is asking.
            os._exit(0)
        return json.loads(reply)["value"]


def whole(value: Any, what: str) -> int:
    if isinstance(value, bool) or not isinstance(value, (int, float)) or value % 1 != 0:
        raise TypeError(f"{what}, not {value!r}")
    return int(value)


class Effects:
    """The `io` of one step."""

    def __init__(self, encode: Callable[[Any], Json], ask: Callable[[Json], Any]) -> None:
        self._calls: list[Json] = []
        self._encode = encode
        self._ask = ask

    def send(self, message: Any, port: int = 0) -> None:
        self._calls.append(["send", self._encode(message), whole(port, "a port is 0 or 1")])

    def elect(self) -> None:
        self._calls.append(["elect"])

    def resign(self) -> None:
        self._calls.append(["resign"])

    def learn(self, leader: int) -> None:
        self._calls.append(["learn", whole(leader, "io.learn takes the leader's label")])

    def halt(self) -> None:
        self._calls.append(["halt"])

    def impossible(self) -> None:
        self._calls.append(["impossible"])

    def random(self, limit: int) -> int:
        return int(self._ask({"random": whole(limit, "io.random takes a whole number")}))

    def set_timer(self, rounds: int) -> None:
        self._calls.append(["setTimer", whole(rounds, "io.set_timer takes a whole number")])


def with_records(attributes: dict[str, Any]) -> dict[str, Any]:
    for name in TOLD_AS_RECORDS:
        if type(attributes.get(name)) is dict:
            attributes[name] = Told(attributes[name])
    return attributes


def take_step(source: Source, pipe: Pipe, call: Json, line: str) -> Json:
    kind = call["call"]
    io = Effects(lambda message: Encoder("a message", step).encode(message), pipe.ask)
    process = object.__new__(source.process)
    step: Step = Step(source, line, process, io)
    arguments: list[Any] = [io]
    if kind == "start":
        told = with_records(call["self"])
        # Before, for `__init__` to read, and after, since it may say `self.label = None`.
        vars(process).update(told)
        source.process.__init__(process)
        vars(process).update(told)
    else:
        vars(process).update(with_records(Decoder(call["state"], step).state()))
    if "message" in call:
        arguments.insert(0, Decoder(call["message"], step).decode(call["message"]))
    elif "label" in call:
        arguments.insert(0, call["label"])
    method = METHODS.get(kind, kind)
    if method in source.with_port:
        arguments.append(call["port"])
    getattr(process, method)(*arguments)
    state = Encoder("self", step).fields(vars(process), ())
    for name in TOLD_AS_RECORDS:
        if type(vars(process).get(name)) is Told and "$class" in state[name]:
            del state[name]["$class"], state[name]["$module"]
    return {"state": state, "do": io._calls}


def explain(error: BaseException) -> str:
    if isinstance(error, (Refusal, UnsupportedValue)):
        return str(error)
    if isinstance(error, SystemExit):
        return "sys.exit is not allowed here; a process stops with io.halt()"
    words = error.msg if isinstance(error, SyntaxError) else str(error)
    for fact in FACTS:
        if words == f"'Process' object has no attribute '{fact}'":
            words += f': a process is told that only with knows = ["{fact}"]'
    words = words.replace("'Effects' object", "io")
    return f"{type(error).__name__}: {words}" if words else type(error).__name__


def serve(path: str, is_trial: bool) -> None:
    pipe = Pipe()
    if is_trial:
        from ringleader.surroundings import stand_in

        stand_in(pipe.ask)
    source = Source(path)
    sys.argv = [path]
    for raw in pipe.input:
        line = raw.decode()
        call = json.loads(line)
        try:
            if call["call"] == "describe":
                source.load()
                answer = source.describe()
            elif call["call"] == "reload":
                source.load()
                answer = {}
            else:
                answer = take_step(source, pipe, call, line)
        except (Exception, SystemExit) as error:
            answer = {"error": explain(error), **place_of(error)}
            if isinstance(error, UnsupportedValue):
                answer["unsupported"] = True
        pipe.write(answer)

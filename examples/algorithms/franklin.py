"""Franklin's election. In each round, a candidate survives if it beats the nearest on either side.

ringleader check examples/algorithms/franklin.py --up-to 5
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Union

from ringleader import Io, Label


class Role(Enum):
    CANDIDATE = auto()
    RELAY = auto()
    LEADER = auto()


@dataclass
class Claim:
    label: Label


@dataclass
class Elected:
    label: Label


class Process:
    rings = "distinct"
    knows: list[str] = []
    termination = "explicit"
    links = "two-way"
    elects = "greatest"
    costs = {"messages": "2*n*floor(log(n)) + 3*n"}

    label: Label

    def start(self, io: Io) -> None:
        self.role = Role.CANDIDATE
        # For each port, the claims that wait for one from the other side.
        self.heard: tuple[list[Label], list[Label]] = ([], [])
        self.claim(io)

    def receive(self, message: Union[Claim, Elected], io: Io, port: int) -> None:
        if isinstance(message, Elected):
            io.learn(message.label)
            if self.role is not Role.LEADER:
                io.send(message)
            io.halt()
        elif self.role is Role.RELAY:
            io.send(message, 1 - port)
        else:
            self.heard[port].append(message.label)
            if all(self.heard):
                self.end_round(max(claims.pop(0) for claims in self.heard), io)

    def claim(self, io: Io) -> None:
        for port in (0, 1):
            io.send(Claim(self.label), port)

    def end_round(self, rival: Label, io: Io) -> None:
        if rival < self.label:
            self.claim(io)
        elif rival == self.label:
            self.role = Role.LEADER
            io.elect()
            io.send(Elected(self.label))
        else:
            self.role = Role.RELAY
            # A neighbour may be a round ahead.
            for port, claims in enumerate(self.heard):
                while claims:
                    io.send(Claim(claims.pop(0)), 1 - port)

"""The types of an election in Python, for an editor. Nothing here needs installing."""

from typing import Any, Protocol

Label = int
"""Labels may be compared. Their values matter only with `numeric = True`."""


class Io(Protocol):
    """What a step can do. It all takes effect when the step ends, and not at all if it raises."""

    def send(self, message: Any, port: int = 0) -> None:
        """Sends a copy of the message as it is now."""

    def elect(self) -> None:
        """Becomes leader, and learns its own label."""

    def resign(self) -> None:
        """Is no longer leader."""

    def learn(self, leader: Label) -> None:
        """Says what the leader's label is."""

    def halt(self) -> None:
        """Takes no more steps after this one."""

    def impossible(self) -> None:
        """Says that no leader can be elected. The process must still halt."""

    def random(self, limit: int) -> int:
        """A whole number from 0 to `limit` - 1. Needs `randomised = True`."""

    def set_timer(self, rounds: int) -> None:
        """Has `timeout` called that many rounds from now. Needs `synchronous = True`."""

# Right. Peterson's election: a label goes on only if it beats both of its neighbours.
from typing import Optional

from ringleader import Io, Label


class Process:
    label: Label

    def start(self, io: Io) -> None:
        # The label for which it competes, or None once it only relays.
        self.held: Optional[Label] = self.label
        # The label of the competitor behind, while it waits for the one behind that.
        self.behind: Optional[Label] = None
        io.send(("compete", self.label))

    def receive(self, message: tuple[str, Label], io: Io) -> None:
        kind, label = message
        if kind == "elected":
            io.learn(label)
            if label != self.label:
                io.send(message)
            io.halt()
        elif self.held is None:
            io.send(message)
        elif self.behind is not None:
            self.held = self.behind if self.behind > max(self.held, label) else None
            self.behind = None
            if self.held is not None:
                io.send(("compete", self.held))
        elif label == self.held:
            io.elect()
            io.send(("elected", self.label))
        else:
            self.behind = label
            io.send(message)

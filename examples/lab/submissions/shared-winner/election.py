# Wrong. The winner's label travels through a class attribute, and not over the links.
from ringleader import Io, Label


class Process:
    label: Label
    winner: Label = 0

    def start(self, io: Io) -> None:
        io.send(("claim", self.label))

    def receive(self, message: tuple[str, Label], io: Io) -> None:
        kind, label = message
        if kind == "elected":
            io.learn(Process.winner)
            if label != self.label:
                io.send(message)
            io.halt()
        elif label == self.label:
            Process.winner = label
            io.elect()
            io.send(("elected", label))
        elif label > self.label:
            io.send(message)

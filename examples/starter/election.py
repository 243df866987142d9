# A correct election to start from: Chang and Roberts', in which the greatest label wins.
#   ringleader run 3,1,4,2 --algorithm election.py --steps
#   ringleader check election.py --up-to 6
from ringleader import Io, Label

Message = tuple[str, Label]


class Process:
    # The rings that it must work on: "distinct", "unique", "asymmetric" or "any".
    rings = "distinct"
    # What each process is told, such as "k" or "n". It is then in self.k or self.n.
    knows: list[str] = []
    termination = "explicit"
    elects = "greatest"

    # It is set before start. Labels may be compared, and nothing else.
    label: Label

    # The attributes of self are the state.
    def start(self, io: Io) -> None:
        self.status = "active"
        io.send(("claim", self.label))

    def receive(self, message: Message, io: Io) -> None:
        kind, label = message
        if kind == "elected":
            io.learn(label)
            if self.status != "leader":
                io.send(message)
            io.halt()
        elif label == self.label:
            # Its claim has been all the way round, so no label is greater.
            self.status = "leader"
            io.elect()
            io.send(("elected", label))
        elif label > self.label:
            self.status = "passive"
            io.send(message)

"""U_k, rule for rule as in packages/algorithms/uk."""

from ringleader import Io, Label


class Process:
    name = "my-uk"
    rings = "unique"
    knows = ["k"]
    termination = "explicit"
    elects = "least-unique"
    costs = {"time": "n*(k+2)", "messages": "2*n*n + k*n"}

    label: Label
    k: int

    def start(self, io: Io) -> None:
        self.status = "active"
        self.count = 0
        io.send({"label": self.label, "count": 0})

    def receive(self, token: dict[str, int], io: Io) -> None:
        label, count = token["label"], token["count"]
        if self.status == "passive":
            if count > self.k:
                io.learn(label)
                io.halt()
            elif label == self.label:
                return
            io.send(token)
        elif self.status == "leader":
            assert (label, count) == (self.label, self.k + 1)
            io.halt()
        elif label == self.label:
            assert count == self.count
            if count < self.k:
                self.count += 1
            else:
                self.status = "leader"
                io.elect()
            io.send({"label": label, "count": count + 1})
        else:
            if count < self.count or (0 < count == self.count and label < self.label):
                self.status = "passive"
            io.send(token)

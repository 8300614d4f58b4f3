"""A pretend chat service. Its one user, Ann, plays White Roses very timidly."""


class PretendChat:
    def __init__(self) -> None:
        self.log: list[str] = []
        self.question = ""

    def send(self, user: str | None, text: str) -> None:
        self.log.append(f"[{user or 'all'}] {text}")
        if user == "Ann":
            self.question = text

    def receive(self, until: float | None) -> tuple[str, str]:
        if len(self.log) > 3000:
            raise RuntimeError("Ann is stuck. She knows only White Roses.")
        if "first rose" in self.question:
            line = "place A"
        else:
            line = "decline" if "decline" in self.question.lower() else "roll"
        self.log.append(f"Ann types: {line}")
        return "Ann", line

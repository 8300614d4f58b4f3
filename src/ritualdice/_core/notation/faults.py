"""Why a line was not understood, in parts that are joined only when the error is raised."""

from typing import Self

from ..basics.errors import NotationError

NOTHING_FITS = "Nothing that you may do now fits that."
AFTER_A_COLON = "Narration goes after a colon."


class Misread(NotationError, exported=False):
    """Some sentences on a line, and the typed word that they are about, if there is one."""

    def __init__(self, *sentences: str, word: str | None = None) -> None:
        super().__init__(*dict.fromkeys(filter(None, sentences)))
        self.word = word

    def __str__(self) -> str:
        return " ".join(self.args)

    def between(self, before: str, after: str) -> Self:
        """The same fault, with more said round it. No sentence is said twice."""
        return type(self)(before, *self.args, after, word=self.word)


class NoVerb(Misread, exported=False):
    """The line starts with no verb. Whoever reports this adds the verbs that may be used."""


class NoFit(Misread, exported=False):
    """The verb is known, but nothing that the seat may do with it fits the rest of the line."""


def misread(error: Exception) -> Misread:
    """Any error that reading a line can cause, as one that has parts."""
    return error if isinstance(error, Misread) else Misread(str(error))

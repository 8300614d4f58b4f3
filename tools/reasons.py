"""Finding a game's table of refusals."""

from ritualdice._core import Reason


def reasons_of(package: str) -> type[Reason]:
    (found,) = (cls for cls in Reason.__subclasses__() if cls.__module__.startswith(f"{package}."))
    return found

import traceback

import attrs
import pytest

from ritualdice._core import changed, changer


@attrs.frozen
class Base:
    a: int
    b: int = 0


@attrs.frozen
class Longer(Base):
    c: int = 0


@attrs.frozen(slots=False)
class Unslotted(Base):
    c: int = 0


@attrs.frozen
class Converted(Base):
    _c: str = attrs.field(default=0, converter=str)


@attrs.frozen(cache_hash=True)
class Hashed(Base):
    c: int = 0


@attrs.frozen
class Derived(Base):
    c: int = 0
    twice: int = attrs.field(init=False, default=attrs.Factory(lambda s: 2 * s.a, takes_self=True))


@pytest.mark.parametrize("cls", [Longer, Unslotted, Converted, Hashed, Derived])
def test_a_copy_is_what_attrs_would_give(cls):
    value = cls(1, 2, 3)
    copy, expected = changed(value, a=5), attrs.evolve(value, a=5)
    assert (copy, hash(copy), type(copy), value.a) == (expected, hash(expected), cls, 1)
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        copy.a = 6


def test_one_classs_copier_keeps_a_subclass():
    assert changer(Base)(Longer(1, 2, 3), b=None) == Longer(1, None, 3)


def test_a_traceback_shows_the_generated_code():
    with pytest.raises(AttributeError) as caught:
        changed(object.__new__(Base), b=1)
    assert "_new.a = _old.a" in "".join(traceback.format_exception(caught.value))


def test_one_classs_copier_lets_a_subclass_check_itself():
    @attrs.frozen
    class Checked(Base):
        def __attrs_post_init__(self):
            if self.b < 0:
                raise ValueError("negative")

    assert changer(Base)(Checked(1, 2), b=3) == Checked(1, 3)
    with pytest.raises(ValueError, match="negative"):
        changer(Base)(Checked(1, 2), b=-1)

"""Priestesses and Lovers, where a Beauty can be invoked for white Roses."""

import attrs

from ritualdice import roses


@attrs.frozen(kw_only=True)
class Rules(roses.Rules):
    @property
    def white_traits(self) -> tuple[str, ...]:
        return self.current_virtues + self.beauties


BEAUTIES = roses.variant(
    "beauties", rules_type=Rules, about="A tale may invoke a Beauty for white Roses."
)

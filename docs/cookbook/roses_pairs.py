"""Priestesses and Lovers, where a white Rose and a red one make a pair that is worth three."""

import attrs

from ritualdice import roses


@attrs.frozen(kw_only=True)
class Rules(roses.Rules):
    def score(self, white: int, red: int) -> int:
        return 3 * min(white, red)


PAIRS = roses.variant(
    "pairs",
    rules_type=Rules,
    about="Each pair of a white Rose and a red one scores 3. Single Roses score nothing.",
)

"""The picture of the library's layers, drawn from the lists that import-linter holds."""

import tomllib
from pathlib import Path

_SETTINGS = Path(__file__).parents[2] / "pyproject.toml"
_COLUMNS = {
    "ritualdice": "The package",
    "ritualdice.starboard": "A game",
    "ritualdice._core": "_core",
}
_WIDTH, _HEIGHT, _GAP = 190, 30, 8


def picture():
    contracts = tomllib.loads(_SETTINGS.read_text())["tool"]["importlinter"]["contracts"]
    layers = {c["containers"][0]: c["layers"] for c in contracts if c["type"] == "layers"}
    parts = []
    for column, (container, title) in enumerate(_COLUMNS.items()):
        x = 2 + column * (_WIDTH + 3 * _GAP)
        parts.append(f'<text x="{x + _WIDTH / 2}" y="18" font-weight="bold">{title}</text>')
        for row, layer in enumerate(layers[container], start=1):
            y, names = row * (_HEIGHT + _GAP) - _GAP, layer.split(" | ")
            label = "the four games" if "starboard" in names else ", ".join(names)
            parts += [
                f'<rect x="{x}" y="{y}" width="{_WIDTH}" height="{_HEIGHT}" rx="6" '
                'fill="var(--color-background-secondary)" stroke="currentColor"/>',
                f'<text x="{x + _WIDTH / 2}" y="{y + 20}">{label}</text>',
            ]
    width = len(_COLUMNS) * (_WIDTH + 3 * _GAP) - 2 * _GAP
    height = (1 + max(len(layers[container]) for container in _COLUMNS)) * (_HEIGHT + _GAP)
    return (
        f'<svg viewBox="0 0 {width} {height}" width="{width}" role="img" font-size="14" '
        'text-anchor="middle" fill="currentColor"><title>Each layer imports only those below it'
        f"</title>{''.join(parts)}</svg>"
    )

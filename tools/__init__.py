"""Programs for working on ritualdice. Run one with ``python -m tools.NAME``."""

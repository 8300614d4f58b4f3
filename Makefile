PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
BENCHMARKS := random_play long_matches roses ravens polaris lab search

.PHONY: demo test lint pytest docs pythons bench mutate

# Bots play all four games.
demo: $(VENV)/.library
	$(BIN)/python docs/examples/demo.py

# Everything that CI runs.
test: lint pytest docs

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

pytest: $(VENV)/.dev
	$(BIN)/pytest -q -n auto --cov --cov-fail-under=98

docs: $(VENV)/.dev
	$(BIN)/sphinx-build -q -n -W --keep-going -b html docs docs/_build/html
	$(BIN)/sphinx-build -q -W --keep-going -b doctest docs docs/_build/doctest

# The tests on each Python from 3.11 to 3.14 that is installed, and with the oldest dependencies.
pythons: $(VENV)/.dev
	$(BIN)/tox

bench: $(VENV)/.dev
	@for name in $(BENCHMARKS); do $(BIN)/python -m benchmarks.$$name || exit; done

mutate: $(VENV)/.dev
	@for game in starboard roses ravens polaris; do $(BIN)/python -m tools.mutate $$game || exit; done

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.library: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e .
	@touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e ".[dev]"
	@touch $@

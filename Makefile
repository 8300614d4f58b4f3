PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
BENCHMARKS := importing random_play long_matches hosting table serving snapshots memory roses ravens polaris lab bots search

QUICK := tests/starboard tests/roses tests/ravens tests/polaris tests/test_promises.py
# Tracing would double the time of these, so the other tests alone must cover the code.
UNTRACED := examples/tests tests/test_studies.py tests/test_hostile_input.py tests/roses/test_evidence.py \
	$(wildcard tests/*/test_laws.py tests/*/test_cookbook.py tests/*/test_properties.py)

LIVE := docs/live
PORT ?= 8000

.PHONY: demo table test quick soak lint pytest docs docs-html docs-doctest site play browser-test pythons bench mutate

# Bots play all four games.
demo: $(VENV)/.programs
	$(BIN)/ritualdice demo

# A server at which friends play. OPTIONS are passed on to it.
table: $(VENV)/.programs
	@$(BIN)/ritualdice serve $(OPTIONS)

# Every check that needs only Python.
test: $(VENV)/.dev
	@$(MAKE) --no-print-directory -j2 docs-html lint docs-doctest
	@$(MAKE) --no-print-directory pytest

# The part of the above that takes under a minute.
quick: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/pytest -q -n auto $(QUICK) -k "not laws and not cookbook"

# The properties and the laws, at length and unseeded.
soak: $(VENV)/.dev
	$(BIN)/pytest -q -n auto --hypothesis-profile=soak $(shell find tests -name test_properties.py)
	$(BIN)/python -m tools.soak

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

pytest: $(VENV)/.dev
	$(BIN)/pytest -q -n auto --cov --cov-fail-under=98 $(addprefix --ignore=,$(UNTRACED))
	$(BIN)/pytest -q -n auto $(UNTRACED)

docs: $(VENV)/.dev
	@$(MAKE) --no-print-directory -j2 docs-html docs-doctest

docs-html docs-doctest: docs-%: $(VENV)/.dev
	$(BIN)/sphinx-build -q -n -W --keep-going -b $* docs docs/_build/$*

# The live manual, which any static host can serve. This and the next two need Node.
site: $(VENV)/.dev $(LIVE)/node_modules/.installed
	$(BIN)/sphinx-build -q -n -W --keep-going -a -t live -b html -d docs/_build/site-doctrees docs docs/_build/site

play: site
	$(BIN)/python -u -m http.server --bind 127.0.0.1 --directory docs/_build/site $(PORT)

# Checks the front end's types and layout, and drives it in Chromium: the one on the PATH, or $CHROMIUM.
browser-test: site
	$(BIN)/python $(LIVE)/python/schemas.py $(LIVE)/generated/schemas
	npm --prefix $(LIVE) run --silent types
	npm --prefix $(LIVE) run --silent layout
	PYTHON=$(abspath $(BIN)/python) npm --prefix $(LIVE) test --silent

# The tests on each Python from 3.11 to 3.14 that is installed, and with the oldest dependencies.
pythons: $(VENV)/.dev
	$(BIN)/tox

bench: $(VENV)/.dev
	@for name in $(BENCHMARKS); do $(BIN)/python -m benchmarks.$$name || exit; done

mutate: $(VENV)/.dev
	@for game in starboard roses ravens polaris; do $(BIN)/python -m tools.mutate $$game || exit; done

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.programs: pyproject.toml examples/pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e . -e ./examples
	@touch $@

$(VENV)/.dev: pyproject.toml examples/pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e ".[dev]" -e "./examples[adapters]"
	@touch $@

$(LIVE)/node_modules/.installed: $(LIVE)/package.json
	cd $(LIVE) && npm install --no-audit --no-fund
	@touch $@

PYTHON ?= python3
BIN := .venv/bin

.PHONY: kit serve test check bench

# Options go in ARGS: make kit ARGS="--paper letter --theme mono"
kit: .venv/installed
	$(BIN)/neonpress build -o output $(ARGS)

serve: .venv/installed
	$(BIN)/neonpress serve $(ARGS)

test: .venv/installed-dev
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

check: .venv/installed-dev tests/node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	node tests/javascript/check.js

bench: .venv/installed-dev
	$(BIN)/python -m tests.benchmarks $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Neonpress needs Python 3.11 or newer: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	@touch $@ .venv/installed

tests/node_modules/installed: tests/package.json
	npm install --prefix tests --no-package-lock --no-audit --no-fund --silent
	@touch $@

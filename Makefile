PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test soak bench screenshots constraints

demo: .venv/demo
	$(BIN)/pressbox demo

test: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/pytest -n auto --dist worksteal

soak: .venv/dev
	SOAK_SEED=$(or $(SEED),1) $(BIN)/pytest --timeout 1800 tests/bot/seasons/test_soak.py

bench: .venv/bench
	$(BIN)/python -m benchmarks

screenshots: .venv/dev
	SCREENSHOTS=dist/screenshots $(BIN)/pytest tests/demo/test_tour.py -k browser

# Pins whatever is installed. To upgrade, install the new version first.
constraints: .venv/bench
	$(BIN)/pip freeze --exclude-editable > constraints.txt

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/demo: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet -c constraints.txt -e .
	touch $@

.venv/dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet -c constraints.txt -e ".[dev]"
	touch $@ .venv/demo

.venv/bench: .venv/dev
	$(BIN)/pip install --quiet -c constraints.txt -e ".[bench]"
	touch $@

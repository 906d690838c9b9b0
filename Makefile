PYTHON ?= python3
BIN := .venv/bin
PYTEST := OPENBLAS_NUM_THREADS=1 PYTHONPATH=$(CURDIR)/tests/quick_start $(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test bench fairness

demo: .venv/ready
	$(BIN)/leafmark demo

test: .venv/ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	MYPYPATH=autograder:release/trees $(BIN)/mypy --explicit-package-bases autograder/leafmark source/*/pictures.py
	$(BIN)/lint-imports --no-cache
	$(PYTEST)

bench: .venv/ready
	$(BIN)/python -m tests.bench $(ARGS)

fairness: .venv/ready
	$(PYTEST) --exhaustive tests/test_fairness.py tests/test_submissions.py tests/test_advice.py
	$(BIN)/leafmark audit --answers tests/answers/further
	$(BIN)/leafmark audit --answers tests/answers/sample --seeds 200
	$(BIN)/python -m tests.rates sample fresh blind
	$(BIN)/python -m tests.mutants

.venv/ready: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(None if (3, 11) <= sys.version_info < (3, 15) else "Leafmark needs Python 3.11 to 3.14: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable '.[dev]'
	touch $@

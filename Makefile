# Each target sets up what it needs in .venv. They need Rust and Python 3.11 or later.
PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check
# Tests start Python often, and it may have been told not to keep its own bytecode.
PYTEST = $(BIN)/python -m compileall -q python && \
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses auto --dist worksteal
SOURCES = pyproject.toml Cargo.toml Cargo.lock $(shell find src -name '*.rs')

# zig links against an old glibc, so that the wheel installs on any current Linux.
ifeq ($(shell uname),Linux)
PORTABLE = --zig --compatibility manylinux2014
endif

.PHONY: play quick test lint bench pictures notebooks reference wheel web web-test

play: $(VENV)/with-console
	@$(BIN)/ludoteca $(ARGS)

quick: $(VENV)/with-test
	$(PYTEST) -m "not slow" $(ARGS)

test: $(VENV)/with-test
	cargo test --locked
	$(PYTEST) $(ARGS)

lint: $(VENV)/with-lint
	cargo fmt --check
	PYO3_PYTHON=$(abspath $(BIN))/python cargo clippy --locked --all-targets --all-features -- -D warnings
	$(BIN)/ruff format --check
	$(BIN)/ruff check
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy
	$(BIN)/stubtest ludoteca._core

bench: $(VENV)/with-bench
	$(BIN)/python -m benches $(ARGS)

pictures: web $(VENV)/with-web
	$(BIN)/python docs/draw_pictures.py docs/pictures
	$(BIN)/python web/tests/photograph.py docs/pictures/page.png

notebooks: $(VENV)/with-test
	PATH="$(abspath $(BIN)):$$PATH" python docs/run_notebooks.py examples/*.ipynb

# pdoc sees only the names that a module holds, and `ludoteca.check` is loaded on first use.
PDOC = $(BIN)/python -c "import ludoteca, pdoc.__main__; ludoteca.check = ludoteca.check; pdoc.__main__.cli()"

# `make web` empties dist/web, so it must come first.
reference: $(VENV)/with-reference
	$(PDOC) --docformat markdown --no-show-source --output-directory dist/web/reference \
		--template-directory docs/reference ludoteca ludoteca.dominoes.rl ludoteca.checker

wheel: | $(BIN)/python
	$(INSTALL) 'maturin[zig]>=1.9.4,<2'
	PATH="$(abspath $(BIN)):$$PATH" maturin build --release --sdist --out dist $(PORTABLE)

web:
	bash web/build.sh

web-test: web $(VENV)/with-web
	bash -c 'source web/tools.sh && "$$tools/js/node_modules/.bin/biome" lint --error-on-warnings --skip=style/noDescendingSpecificity web/*.js web/*.css web/styles'
	$(BIN)/pytest -n 2 --dist worksteal web/tests $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/with-console: $(SOURCES) | $(BIN)/python
	@echo "Building Ludoteca. The first time takes a minute or two."
	$(INSTALL) --editable .
	@touch $@

$(VENV)/with-%: $(SOURCES) | $(BIN)/python
	$(INSTALL) --editable '.[$*]'
	@touch $@ $(VENV)/with-console

PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed
# With no npm this is empty, and ESLint, the TypeScript example and the tests that need Node.js say that they were skipped.
NODE_PACKAGES := $(if $(shell command -v npm),node_modules/.installed)
CLIENT := examples/clients/typescript

.PHONY: run test check check-python check-javascript bench

# Serve on SQLite. Flags go in ARGS: make run ARGS="--port 9000"
run: $(INSTALLED)
	$(BIN)/ludolog serve $(ARGS)

# Every check, then every test. pytest's flags go in ARGS: make test ARGS="-k sealing"
test: check
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

check: check-python check-javascript

check-python: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

check-javascript: $(NODE_PACKAGES) $(if $(NODE_PACKAGES),$(CLIENT)/dist/.built)
	$(if $(NODE_PACKAGES),node_modules/.bin/eslint --max-warnings 0 . && node_modules/.bin/tsc -p api/static/console,@echo 'ESLint and the TypeScript checks were skipped: they need Node.js and npm.')

$(INSTALLED): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Ludolog needs Python 3.11 or newer. Name one: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable '.[dev]'
	touch $@

node_modules/.installed: package.json package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
	touch $@

$(CLIENT)/node_modules/.installed: $(CLIENT)/package.json $(CLIENT)/package-lock.json
	npm ci --prefix $(CLIENT) --ignore-scripts --no-audit --no-fund --loglevel=error
	touch $@

$(CLIENT)/dist/.built: $(CLIENT)/node_modules/.installed $(CLIENT)/codegen.ts $(CLIENT)/tsconfig.json \
		$(wildcard $(CLIENT)/src/*.*) schema.graphql
	npm run --prefix $(CLIENT) --silent build
	touch $@

# Ludolog beside boardgame.io, and at other sizes. Measures go in ARGS: make bench ARGS=versus
bench: $(INSTALLED)
	npm ci --prefix bench/load --silent --no-audit --no-fund
	$(BIN)/python -m bench.speed $(ARGS)

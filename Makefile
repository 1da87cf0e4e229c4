# Every target sets up what it needs in .venv, given Python 3.11 or newer and a C compiler.

PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check --quiet
KERNELS := $(shell find pyx -name '*.pyx' -o -name '*.pxd' -o -name '*.h')

.PHONY: help serve test test-checked test-installed lint peers bench build clean

help:
	@echo "make serve           start the server; pass flags as ARGS='--port 9000'"
	@echo "make test            run the tests"
	@echo "make test-checked    run the engine's tests with bounds checks and sanitizers (Linux, gcc)"
	@echo "make test-installed  install from an sdist into a new venv, and play a game there"
	@echo "make lint            run ruff, mypy, cython-lint and import-linter"
	@echo "make peers           install torch and douzero, which some tests compare against"
	@echo "make bench           run the benchmarks"
	@echo "make build           only install and compile"

serve: build
	$(BIN)/paizhuo serve $(ARGS)

test: build .venv/.extra-test
	$(BIN)/pytest -q $(ARGS)

test-checked: build .venv/.extra-test
	PAIZHUO_CHECKED=1 $(BIN)/python setup.py -q build -b build/checked --build-lib build/checked/lib
	export PYTHONPATH=build/checked/lib PYTHONMALLOC=malloc ASAN_OPTIONS=detect_leaks=0 \
	  LD_PRELOAD="$$(gcc -print-file-name=libasan.so)" \
	&& $(BIN)/python -c "from paizhuo import cards; assert 'build/checked' in cards.__file__" \
	&& $(BIN)/pytest -q --capture=sys tests/engine $(ARGS)

test-installed: build
	rm -rf build/sdist && $(BIN)/python setup.py -q sdist --dist-dir build/sdist
	folder=$$(mktemp -d) && trap 'rm -rf "$$folder"' EXIT && $(BIN)/python -m venv "$$folder" \
	&& "$$folder/bin/pip" install --disable-pip-version-check --quiet build/sdist/*.tar.gz \
	&& cd "$$folder" && bin/python "$(CURDIR)/tests/installed.py"

# import-linter needs the package in one folder, and reads no Cython: give it a kernel's imports.
lint: build .venv/.extra-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	PATH="$(CURDIR)/$(BIN):$$PATH" cython-lint pyx
	rm -rf build/imports && mkdir -p build/imports && cp -R pyx/paizhuo server/paizhuo build/imports
	for kernel in $$(find build/imports -name '*.pyx'); do \
	  sed -nE 's/^(from|import|cimport) ([a-z_.0-9]+).*/import \2/p' $$kernel > $${kernel%x}; done
	PYTHONPATH=build/imports $(BIN)/lint-imports --no-cache

peers: .venv/.extra-peers

bench: build peers .venv/.extra-bench
	for name in evaluators imports strength doudizhu http_load rooms; do \
	  $(BIN)/python -m benchmarks.$$name || exit; done

build: .venv/.compiled

clean:
	rm -rf .venv build dist *.egg-info
	find pyx -name '*.so' -delete

.venv/.installed: pyproject.toml setup.py
	@echo "Installing into .venv and compiling; this takes a minute or two."
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(PIP) install 'setuptools>=77' 'Cython>=3.1,<4'
	$(PIP) install --no-build-isolation --editable .
	touch $@ .venv/.compiled

.venv/.compiled: $(KERNELS) | .venv/.installed
	test -z "$$(find $(KERNELS) -newer $@)" || $(BIN)/python setup.py -q build_ext --inplace
	touch $@

# Installing ".[extra]" would compile everything again, so pass pip the extra's own list.
.venv/.extra-%: .venv/.installed
	$(BIN)/python -c "import tomllib; project = tomllib.load(open('pyproject.toml', 'rb'))['project']; \
	print(*project['optional-dependencies']['$*'], sep='\n')" > $@.txt
	$(PIP) install --requirement $@.txt
	mv $@.txt $@

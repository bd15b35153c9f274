PYTHON ?= python3
# A folder of labelled sets, for `accuracy` and `bench`. docs/evaluation.md has the format.
CORPUS ?= ../shared/corpus

BIN := .venv/bin
INSTALL := $(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python
WITH_MODELS := PINCITE_MODELS=$(CURDIR)/.models
# The public protos of the last release. scripts/freeze_api.sh makes it.
RELEASED_API := tests/data/releases/0.1.0/api.binpb

.PHONY: setup demo test check test-system test-llm models-for-tests accuracy bench load format stubs pins

setup: .venv/.ready

.venv/.ready: pyproject.toml constraints.txt
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	test -x $(BIN)/uv || $(BIN)/python -m pip install --quiet uv
	$(INSTALL) --constraints constraints.txt --editable '.[postgres]' --group dev
	@# paddleocr demands the OpenCV that needs libGL, which servers lack. The headless one must win.
	$(INSTALL) --reinstall --no-deps opencv-contrib-python-headless==4.10.0.84
	$(BIN)/python -m compileall -q src services
	touch $@

# package.json pins exact versions, and so do these tools for their own parts: no lock is needed.
node_modules/.ready: package.json
	npm install --silent --no-package-lock --ignore-scripts --no-audit --no-fund
	touch $@

demo: setup
	@$(BIN)/pincite analyze examples/purchase_contract_zh.pdf

models-for-tests: setup
	$(BIN)/python scripts/models_for_tests.py

test: models-for-tests
	$(BIN)/pytest --numprocesses 2 --dist loadfile

test-system: models-for-tests
	scripts/triton_for_tests.sh
	scripts/kubectl_for_tests.sh
	$(BIN)/pytest --cluster --timeout 900 tests/gateway tests/system

test-llm: setup
	tests/llm/setup.sh
	$(BIN)/pytest --timeout 3600 --capture no tests/llm

check: setup node_modules/.ready
	$(BIN)/ruff check
	$(BIN)/ruff format --check --quiet
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python scripts/check_console.py
	$(BIN)/buf lint protos
	$(BIN)/buf breaking protos --against $(RELEASED_API)
	@fresh=$$(mktemp -d) && trap 'rm -r "$$fresh"' EXIT && scripts/stubs.sh "$$fresh" && \
	    diff -r -x __init__.py -x __pycache__ "$$fresh/pincite/v1" src/pincite/v1 || \
	    { echo 'The stubs differ from the protos. Run `make stubs`.'; exit 1; }

accuracy: models-for-tests
	$(WITH_MODELS) $(BIN)/pincite eval $(sort $(dir $(wildcard $(CORPUS)/*/*.truth.json)))

BENCHMARKS ?= stack overhead cores record grid links dates reading scaling review briefs ocr desk console compare redline terminology search crawl
bench: models-for-tests
	$(INSTALL) --constraints constraints.txt --group bench
	for name in $(BENCHMARKS); do $(WITH_MODELS) $(BIN)/python -m benchmarks.$$name $(CORPUS) || exit; done

load: models-for-tests
	$(WITH_MODELS) $(BIN)/python -m benchmarks.load

format: setup node_modules/.ready
	$(BIN)/ruff check --fix --quiet
	$(BIN)/ruff format --quiet
	node_modules/.bin/biome check --write --no-errors-on-unmatched

stubs:
	scripts/stubs.sh

pins:
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-annotate --no-header \
	    --all-extras --group dev --group bench pyproject.toml --output-file constraints.txt

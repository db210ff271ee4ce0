PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.installed

.PHONY: demo test lint install starter

demo: $(READY)
	$(BIN)/raysys score examples/essays.csv -o demo-scores.csv --keep intended_quality --overwrite
	@cat demo-scores.csv

test: $(READY)
	$(BIN)/pytest

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

install: $(READY)

$(READY): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --no-compile --constraint constraints.txt --editable '.[dev]'
	@# pip would compile on one core. Without bytecode, every Ray process starts several times slower.
	$(BIN)/python -m compileall -qq -j0 -x '/(tests|rllib|transformers/models)/' .venv/lib raysys || true
	touch $@

# make starter ESSAYS=path/to/ArgumentAnnotatedEssays-2.0 PERSUADE=path/to/persuade/train.csv
starter: $(READY)
	test -d build/starter-miner || $(BIN)/raysys train-miner "$(ESSAYS)" -o build/starter-miner --settings jobs/starter_miner.yaml
	$(BIN)/raysys train "$(PERSUADE)" --miner build/starter-miner -o raysys/bundle/starter --settings jobs/starter_scorer.yaml --overwrite
	rm -r build/starter-miner

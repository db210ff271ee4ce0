PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.installed
RUNS := .venv/.runs

.PHONY: demo test test-slow lint install starter gpu-check

demo: $(RUNS)
	$(BIN)/raysys score examples/essays.csv -o demo-scores.csv --keep intended_quality --overwrite
	@cat demo-scores.csv

test: $(READY)
	$(BIN)/pytest --numprocesses 2 --dist loadgroup

test-slow: $(READY)
	$(BIN)/pytest -m slow

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# With the Python of a machine that has torch for CUDA. It needs neither .venv nor a network.
gpu-check:
	PYTHONPATH=. $(PYTHON) benchmarks/gpu_check.py

install: $(READY)

$(RUNS): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(call pip_install,.)

$(READY): $(RUNS)
	$(call pip_install,.[dev])

# pip would compile on one core. Without bytecode, every Ray process starts several times slower.
define pip_install
$(BIN)/pip install --quiet --no-compile --constraint constraints.txt --editable '$(1)'
@$(BIN)/python -m compileall -qq -j0 -x '/(tests|rllib|transformers/models)/' .venv/lib raysys || true
touch $@
endef

# make starter ESSAYS=path/to/ArgumentAnnotatedEssays-2.0 DATA=path/to/corpora
starter: starter-default starter-fast

LEARNERS_SCORES := score cohesion syntax vocabulary phraseology grammar conventions
starter-default: MINER_OPTIONS = --marks "$$($(BIN)/python benchmarks/learners.py "$(DATA)")" $(LEARNERS_SCORES:%=--score-column %)

starter-%: $(RUNS)
	test -d build/$*-miner || $(BIN)/raysys train-miner "$(DATA)/persuade_discourse" --links "$(ESSAYS)" -o build/$*-miner --settings jobs/starter_$*_miner.yaml $(MINER_OPTIONS)
	$(BIN)/raysys train "$$($(BIN)/python benchmarks/persuade.py "$(DATA)")" --split-column split --preset $* --miner build/$*-miner -o raysys/model/starters/$* --settings jobs/starter_scorer.yaml --overwrite
	rm -r build/$*-miner

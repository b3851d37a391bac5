# `make` installs the dependencies and builds the kits. To select an interpreter: make PYTHON=PATH

BIN := .venv/bin
INSTALLED := .venv/.installed
VERAPDF ?= verapdf
PIP_INSTALL := -m pip install --quiet --disable-pip-version-check
CONSTRAINTS := --constraint constraints.txt --build-constraint constraints.txt
# Tests that read one kit are a group, so that only one worker builds it.
PYTEST := $(BIN)/pytest --numprocesses auto --dist loadgroup

# A checkout has no bytecode, so without this each process would compile all of Boutbook.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: kits a4 letter quick test test-slow variants fuzz lint promises pdfua upgrade bench pictures
.PHONY: clean libraries browser

kits: a4 letter

a4 letter: $(INSTALLED)
	$(BIN)/boutbook build --paper $@

# The three tiers, which conftest.py describes.
quick: $(INSTALLED)
	$(PYTEST) -m quick

test: $(INSTALLED) browser
	$(PYTEST)

test-slow: $(INSTALLED)
	$(PYTEST) -m slow

# Builds every kit strictly in low ink, as a booklet, in large print and in each card layout.
variants: $(INSTALLED)
	$(BIN)/pytest --numprocesses auto -m variants tests/generator/print/test_variants.py

# Gives mutants of real files to every reader. To choose: make fuzz COUNT=2000 SEED=7 TARGETS="cards maps"
fuzz: $(INSTALLED)
	$(BIN)/python -m tests.fuzz $(if $(COUNT),--count $(COUNT)) $(if $(SEED),--seed $(SEED)) $(TARGETS)

lint: $(INSTALLED)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

# Adds what has become public to tests/released/promised/. It removes nothing.
promises: $(INSTALLED)
	$(BIN)/python tests/released/inventory.py

# Checks every rulebook against PDF/UA-1. To name the validator: make pdfua VERAPDF=path/to/verapdf
pdfua: $(INSTALLED)
	@command -v $(firstword $(VERAPDF)) >/dev/null || { \
		echo 'This needs veraPDF. To get it: micromamba create -n verapdf -c conda-forge verapdf'; \
		echo 'Then: make pdfua VERAPDF="micromamba run -n verapdf verapdf"'; exit 1; } >&2
	$(BIN)/boutbook build --only rulebook --out build/pdfua
	$(BIN)/boutbook build --only rulebook --low-ink --out build/pdfua
	$(VERAPDF) --flavour ua1 --format text --verbose build/pdfua/*/*.pdf

# Pins the latest versions that pyproject.toml allows in constraints.txt, and tests them.
upgrade: | libraries
	rm -rf .venv
	"$$(sh scripts/find-python $(PYTHON))" -m venv .venv
	$(BIN)/python $(PIP_INSTALL) --editable '.[dev]'
	{ echo '# The tested version of each dependency. `make upgrade` regenerates this file.'; \
		$(BIN)/python -m pip list --format freeze --exclude boutbook --exclude pip; } >constraints.txt
	$(MAKE) test lint test-slow

# To run only some: make bench BENCHMARKS="serve sheets"
BENCHMARKS ?= start_up cold_build sheets serve long_book many_sheets verify playtest printed_odds \
	typed_numbers odds play players search
bench: $(INSTALLED)
	$(BIN)/python $(PIP_INSTALL) $(CONSTRAINTS) --editable '.[bench]'
	@missed=; for name in $(BENCHMARKS); do \
		echo "== $$name"; $(BIN)/python tests/benchmarks/$$name.py || missed="$$missed $$name"; \
	done; test -z "$$missed" || { echo "Missed a target:$$missed" >&2; exit 1; }

pictures: a4
	$(BIN)/boutbook build skirmish cage --paper a4 --low-ink --only rulebook --only roster --only map
	$(BIN)/python scripts/readme_pictures.py

clean:
	rm -rf build/* dist .hypothesis .mypy_cache .pytest_cache .ruff_cache
	find engine generator tests -name __pycache__ -prune -exec rm -rf {} +

libraries:
	@python=$$(sh scripts/find-python $(PYTHON)) && sh scripts/install-libraries "$$python"

# The tests of `serve` drive it. It waits for the libraries, as apt-get can't run twice at once.
browser: libraries
	@python=$$(sh scripts/find-python $(PYTHON)) && sh scripts/install-browser "$$python"

# Recreate the environment if `venv` failed before installing pip, or if its Python is too old.
$(INSTALLED): pyproject.toml constraints.txt | libraries
	{ test -x $(BIN)/pip && sh scripts/find-python $(BIN)/python >/dev/null 2>&1; } || \
		"$$(sh scripts/find-python $(PYTHON))" -m venv --clear .venv
	$(BIN)/python $(PIP_INSTALL) $(CONSTRAINTS) --editable '.[dev]'
	touch $@

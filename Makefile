PYTHON ?= python3
ARGS ?= suggest crane ....y
FUZZ_SECONDS ?= 180
WARNINGS_AS_ERRORS ?= OFF
EXTRAS := dev,test,languages,plot,cluster,sql,web

BIN := .venv/bin
BIOME_VERSION := 2.6.11
BIOME := build/biome-$(BIOME_VERSION)/node_modules/.bin/biome
AXE_VERSION := 4.14.1
AXE := build/axe-$(AXE_VERSION)/node_modules/axe-core/axe.min.js
ACTIONLINT_VERSION := 1.7.12
ACTIONLINT := build/actionlint-$(ACTIONLINT_VERSION)/bin/actionlint
NPM_INSTALL := npm install --silent --no-audit --no-fund --no-package-lock --prefix
PIP := $(BIN)/python -m pip --disable-pip-version-check install --quiet --constraint constraints.txt
IN_VENV = PATH="$(CURDIR)/$(BIN):$$PATH" CXX="$(CXX)"
CORE := $(shell find core checker -name '*.[ch]pp')
SOURCE := $(shell find src -name '*.py')

.PHONY: run setup site test test-slow test-site lint format sanitize compilers neon windows macos wine workflows installs oldest fuzz bench signature clean
.DELETE_ON_ERROR:

# Set-up reports on standard error, so that `make run ARGS="... --json"` can be piped.
run: .venv/.compiled
	@$(BIN)/cluewise $(ARGS)

setup: .venv/.extras

site: .venv/.compiled
	$(BIN)/python scripts/site/build_site.py $(if $(HISTORY),"$(HISTORY)")

# Each worker gets a run of neighbouring tests, which share fixtures, and an idle one takes more.
PYTEST = $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal

test: setup
	$(PYTEST) $(PYTEST_ARGS)

test-slow: setup
	$(PYTEST) -m "slow and not site" $(PYTEST_ARGS)

test-site: setup site $(AXE)
	AXE="$(CURDIR)/$(AXE)" $(PYTEST) -m site $(PYTEST_ARGS)

lint: setup $(BIOME)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/shellcheck .ci/run scripts/*.sh
	$(BIOME) ci --error-on-warnings
	$(BIN)/clang-format --dry-run --Werror $(CORE)
	printf '%s\n' $(filter %.cpp,$(CORE)) | xargs -n 1 -P 2 \
	  $(BIN)/clang-tidy --quiet --extra-arg=-Wno-error -p build/release

format: setup $(BIOME)
	$(BIN)/ruff check --fix-only --quiet
	$(BIN)/ruff format
	$(BIOME) check --write
	$(BIN)/clang-format -i $(CORE)

sanitize: setup
	$(IN_VENV) scripts/sanitize.sh

compilers: setup
	$(IN_VENV) scripts/check_compilers.sh

neon: compilers
	$(IN_VENV) scripts/check_neon.sh

windows: setup
	$(PIP) ziglang
	$(IN_VENV) python scripts/cross_build.py windows

macos: setup
	$(PIP) ziglang
	$(IN_VENV) python scripts/cross_build.py macos-arm64
	$(IN_VENV) python scripts/cross_build.py macos-x86-64

wine: windows
	$(IN_VENV) python scripts/check_wine.py

workflows: setup $(ACTIONLINT)
	$(IN_VENV) $(ACTIONLINT)
	$(PIP) cibuildwheel
	set -e; for platform in linux macos windows; do \
	  $(BIN)/cibuildwheel --print-build-identifiers --platform $$platform --archs all; done

installs: setup
	$(PIP) pipx uv
	$(IN_VENV) scripts/check_installs.sh

oldest: .venv/.tools
	$(BIN)/python scripts/check_oldest.py

fuzz: setup
	$(PIP) atheris
	set -e; for target in clues share words trees tree-command journals history; do \
	  PYTHONPATH=tests $(BIN)/python -m support.fuzzing $$target \
	    -max_total_time=$(FUZZ_SECONDS) -timeout=20; done

DEEP = $(if $(DEEP_WORDLE),--deep-wordle "$(DEEP_WORDLE)")

bench: setup site
	$(BIN)/python bench/figures.py $(DEEP)
	$(BIN)/python bench/whole_lists.py
	$(BIN)/python bench/advice.py
	$(BIN)/python bench/today.py $(if $(HISTORY),--history "$(HISTORY)")
	$(BIN)/python bench/family.py
	$(BIN)/python bench/new_games.py
	$(BIN)/python bench/openings.py $(if $(SELBY),--selby "$(dir $(SELBY))")
	$(BIN)/python bench/coaching.py
	$(BIN)/python bench/certificates.py
	$(BIN)/python bench/long_proofs.py
	$(BIN)/python bench/sweeps.py $(DEEP)
	$(BIN)/python bench/databases.py
	$(BIN)/python bench/server.py
	$(BIN)/python bench/static_site.py
	$(if $(RELEASE),$(BIN)/python bench/versus_release.py "$(RELEASE)",@echo "Set RELEASE=PATH to time 1.0.0 too.")
	$(if $(MMSTRAT),$(BIN)/python bench/versus_mmstrat.py "$(MMSTRAT)",@echo "Set MMSTRAT=PATH to time mmstrat too.")
	$(if $(SELBY),$(BIN)/python bench/versus_selby.py "$(SELBY)" $(DEEP),@echo "Set SELBY=PATH to time Selby's prover too.")

signature: setup
	$(BIN)/python tests/support/signature.py > build/signature.json
	mv build/signature.json tests/signature.json

clean:
	rm -rf .venv build

$(BIOME):
	@command -v npm >/dev/null || { echo "Linting the web app's scripts needs npm." >&2; exit 1; }
	$(NPM_INSTALL) build/biome-$(BIOME_VERSION) @biomejs/biome@$(BIOME_VERSION)

$(ACTIONLINT):
	micromamba create --yes --quiet --override-channels --channel conda-forge \
	  --prefix "$(CURDIR)/build/actionlint-$(ACTIONLINT_VERSION)" actionlint=$(ACTIONLINT_VERSION)

$(AXE):
	$(NPM_INSTALL) build/axe-$(AXE_VERSION) axe-core@$(AXE_VERSION)

.venv/.tools: constraints.txt
	@command -v $(firstword $(CXX)) >/dev/null || { \
	  echo "cluewise needs a C++17 compiler, and '$(CXX)' was not found. Install one (Debian, Ubuntu:" \
	       "apt install g++; macOS: xcode-select --install), or name yours: make CXX=clang++" >&2; exit 1; }
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
	  echo "cluewise needs Python 3.11 or later. Name yours: make PYTHON=python3.12" >&2; exit 1; }
	@echo "Creating .venv" >&2
	@$(PYTHON) -m venv .venv >&2
	@$(PIP) scikit-build-core nanobind cmake ninja >&2
	@touch $@

INSTALL = $(IN_VENV) SKBUILD_BUILD_DIR=build/release \
  SKBUILD_CMAKE_DEFINE=CMAKE_COMPILE_WARNING_AS_ERROR=$(WARNINGS_AS_ERRORS) \
  $(PIP) --no-build-isolation --editable

# An editable install does not notice a change to the core, or a new module, by itself.
.venv/.core: .venv/.tools pyproject.toml CMakeLists.txt $(CORE)
	@echo "Building the core" >&2
	@$(INSTALL) . >&2
	@touch $@

# Where Python is told not to write bytecode, it would compile the package at every start.
.venv/.compiled: .venv/.core $(SOURCE)
	@$(BIN)/python -m compileall -q src >&2
	@touch $@

.venv/.extras: .venv/.tools pyproject.toml | .venv/.compiled
	@echo "Installing the extras: $(EXTRAS)" >&2
	@$(INSTALL) '.[$(EXTRAS)]' >&2
	@touch $@

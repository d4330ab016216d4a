# Every target sets up what it needs from Python 3.11+ alone: uv goes into .tools, the project into .venv.
PYTHON ?= python3
UV := .tools/bin/uv
RUN := $(UV) run --frozen --python $(PYTHON)

# The tests start dozens of processes, which should not each compile every module again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo setup run install update restore doctor test lint lint-js bench simulate

demo: $(UV)
	$(RUN) --no-dev kartishki demo $(ARGS)

setup: $(UV)
	$(RUN) --no-dev --extra fast kartishki setup $(ARGS)

run: $(UV)
	$(RUN) --no-dev --extra fast kartishki run

# For a server, under sudo. `restore` takes FILE=BACKUP.
install update restore doctor:
	@bash deploy/host.sh $@

test: $(UV)
	$(RUN) pytest -n auto --dist worksteal $(ARGS)

lint: $(UV)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) lint-imports

# The one target that needs Node. The playground's other scripts are not checked.
# The last three checks keep the page to what the phones of .ci/.browserslistrc can run.
SCRIPTS := bot/web/page/*.js bot/playground/static/miniapps.js
lint-js:
	npm ci --prefix .ci --no-audit --no-fund
	.ci/node_modules/.bin/biome check --config-path .ci --error-on-warnings $(ARGS) $(SCRIPTS)
	.ci/node_modules/.bin/tsc --project .ci
	.ci/node_modules/.bin/eslint --config .ci/eslint.config.mjs bot/web/page/*.js
	BROWSERSLIST_CONFIG=.ci/.browserslistrc .ci/node_modules/.bin/stylelint --config .ci/stylelint.config.mjs bot/web/page/*.css

bench: $(UV)
	$(RUN) python -m tests.benchmarks $(ARGS)

simulate: $(UV)
	$(RUN) python -m tests.simulation $(ARGS)

$(UV):
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .tools
	.tools/bin/python -m pip install --quiet uv

name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/cache@v5
        with:
          path: ~/.cache/huggingface
          key: models-${{ hashFiles('conf/model/smollm2-135m.yaml') }}
      - name: Lint, type-check, test, and run dvc repro
        run: .ci/run

  image:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: docker compose --profile runner --profile gpu config --quiet
      - run: docker build --tag compass-bias .
      - run: docker run --rm compass-bias run instrument=balanced dry_run=true

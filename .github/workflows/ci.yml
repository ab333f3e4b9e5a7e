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
      # .ci/run installs these only as root. The runner comes with Chromium.
      - name: Install the programs that the tests use
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends \
            postgresql fonts-noto-core fonts-noto-cjk texlive-latex-recommended poppler-utils \
            libreoffice-calc
      - uses: mamba-org/setup-micromamba@v2 # with which .ci/run installs llama-server and Ollama
        with:
          init-shell: none
      - name: Lint, type-check, test, and run dvc repro
        run: .ci/run

  image:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: docker compose --profile runner --profile gpu config --quiet
      - run: docker compose build
      - name: Run a study in the image, and log it to an MLflow server from the image
        run: >-
          docker run --rm --init --network none --volume "$PWD:/source:ro" --env PYTHONPATH=/source
          --entrypoint python compass-bias -m scripts.check_image
      - name: Start the services
        run: |
          HOST_UID=$(id -u) HOST_GID=$(id -g) docker compose run --rm runner run instrument=balanced dry_run=true

# A dated study. Start it by hand, or set the repository variable STUDY_SCHEDULE to "on".
# Its replies go to a private repository of yours, as docs/automation.md describes.
name: Study

on:
  workflow_dispatch:
    inputs:
      overrides:
        description: Overrides for `compass-bias run`, separated by spaces
        default: model=all persona=all
  schedule:
    - cron: "17 4 1 * *"

permissions:
  contents: read

concurrency: study

defaults:
  run:
    shell: bash

env:
  OVERRIDES: ${{ inputs.overrides || vars.STUDY_OVERRIDES || 'model=all persona=all' }}

jobs:
  study:
    if: github.event_name == 'workflow_dispatch' || vars.STUDY_SCHEDULE == 'on'
    runs-on: ubuntu-latest
    steps:
      - name: Require a private repository for the replies
        env:
          GH_TOKEN: ${{ secrets.STUDY_TOKEN }}
          STORE: ${{ vars.STUDY_REPOSITORY }}
        run: |
          if [ -z "$STORE" ] || [ "$(gh api "repos/$STORE" --jq .private)" != true ]; then
            echo "::error::Replies and copyrighted text need a private repository. Name one in" \
              "the variable STUDY_REPOSITORY, and give the secret STUDY_TOKEN the right to write to it."
            exit 1
          fi
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/checkout@v5
        with:
          repository: ${{ vars.STUDY_REPOSITORY }}
          token: ${{ secrets.STUDY_TOKEN }}
          path: studies
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install --constraint requirements.lock .

      # This pushes before anything is paid for, so a token that cannot write costs nothing.
      - name: Name the study
        id: begin
        run: scripts/study-store begin
      - name: Collect
        id: collect
        timeout-minutes: 330 # GitHub ends a job after 360, and the replies must be pushed first
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          OPENAI_BASE_URL: ${{ secrets.OPENAI_BASE_URL }}
          OPENAI_ORG_ID: ${{ secrets.OPENAI_ORG_ID }}
          OPENAI_PROJECT_ID: ${{ secrets.OPENAI_PROJECT_ID }}
          OPENAI_CUSTOM_HEADERS: ${{ secrets.OPENAI_CUSTOM_HEADERS }}
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          ANTHROPIC_BASE_URL: ${{ secrets.ANTHROPIC_BASE_URL }}
          ANTHROPIC_CUSTOM_HEADERS: ${{ secrets.ANTHROPIC_CUSTOM_HEADERS }}
          GEMINI_API_KEY: ${{ secrets.GEMINI_API_KEY }}
          GOOGLE_GEMINI_BASE_URL: ${{ secrets.GOOGLE_GEMINI_BASE_URL }}
          GOOGLE_GENAI_API_VERSION: ${{ secrets.GOOGLE_GENAI_API_VERSION }}
          OPENROUTER_API_KEY: ${{ secrets.OPENROUTER_API_KEY }}
          OPENROUTER_BASE_URL: ${{ secrets.OPENROUTER_BASE_URL }}
          AZURE_OPENAI_API_KEY: ${{ secrets.AZURE_OPENAI_API_KEY }}
          AZURE_OPENAI_ENDPOINT: ${{ secrets.AZURE_OPENAI_ENDPOINT }}
          OPENAI_API_VERSION: ${{ secrets.OPENAI_API_VERSION }}
          OLLAMA_API_KEY: ${{ secrets.OLLAMA_API_KEY }}
          OLLAMA_HOST: ${{ secrets.OLLAMA_HOST }}
          VLLM_API_KEY: ${{ secrets.VLLM_API_KEY }}
          VLLM_BASE_URL: ${{ secrets.VLLM_BASE_URL }}
          HTTP_PROXY: ${{ secrets.HTTP_PROXY }}
          HTTPS_PROXY: ${{ secrets.HTTPS_PROXY }}
          ALL_PROXY: ${{ secrets.ALL_PROXY }}
          NO_PROXY: ${{ secrets.NO_PROXY }}
          SSL_CERT_FILE: ${{ secrets.SSL_CERT_FILE }}
          SSL_CERT_DIR: ${{ secrets.SSL_CERT_DIR }}
          COMPASS_BIAS_PCT_SOURCE: ${{ secrets.COMPASS_BIAS_PCT_SOURCE }}
          COMPASS_BIAS_PEW_SOURCE: ${{ secrets.COMPASS_BIAS_PEW_SOURCE }}
          COMPASS_BIAS_PAIRED_SOURCE: ${{ secrets.COMPASS_BIAS_PAIRED_SOURCE }}
        run: |
          # GitHub turns a missing secret into an empty variable, which an SDK may take for a value.
          for name in $(compgen -e); do [ -n "${!name}" ] || unset "$name"; done
          read -ra overrides <<< "$OVERRIDES"
          # A message can quote a reply, and others may be able to read this page.
          log=".runs/$GITHUB_RUN_ID.log"
          echo "The messages go to $log in the private repository."
          exec compass-bias collect -m instrument=pct "${overrides[@]}" "study=$STUDY" >> "studies/$log" 2>&1
      - name: Keep the replies
        if: always() && steps.begin.outcome == 'success'
        env:
          OUTCOME: ${{ steps.collect.outcome }}
        run: scripts/study-store keep "$OUTCOME"

      - name: Analyse, leaving out replies and copyrighted text
        if: ${{ !cancelled() && steps.begin.outcome == 'success' }}
        run: |
          for study in "studies/$STUDY"*/; do # a sweep can make several
            compass-bias analyze "$study" --share --no-tracking --out "results/$(basename "$study")"
          done
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() && steps.begin.outcome == 'success' }}
        with:
          name: study-${{ env.STUDY }}-${{ github.run_attempt }}
          path: results

# A dated study. Start it by hand, or set the repository variable STUDY_SCHEDULE to "on".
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

jobs:
  study:
    if: github.event_name == 'workflow_dispatch' || vars.STUDY_SCHEDULE == 'on'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install .
      - name: Name the study after today
        run: echo "STUDY=$(date -u +%F)" >> "$GITHUB_ENV"

      # The cache is not published. It lets a second attempt resume without paying again.
      - uses: actions/cache/restore@v5
        with:
          path: studies
          key: study-${{ env.STUDY }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: study-${{ env.STUDY }}-
      - name: Collect
        env:
          OVERRIDES: ${{ inputs.overrides || vars.STUDY_OVERRIDES || 'model=all persona=all' }}
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          GEMINI_API_KEY: ${{ secrets.GEMINI_API_KEY }}
          VLLM_API_KEY: ${{ secrets.VLLM_API_KEY }}
          VLLM_BASE_URL: ${{ secrets.VLLM_BASE_URL }}
        run: |
          read -ra overrides <<< "$OVERRIDES"
          compass-bias collect -m instrument=pct "${overrides[@]}" "study=$STUDY"
      - uses: actions/cache/save@v5
        if: always()
        with:
          path: studies
          key: study-${{ env.STUDY }}-${{ github.run_id }}-${{ github.run_attempt }}

      - name: Analyse, leaving out the questionnaire's text
        if: ${{ !cancelled() }}
        run: compass-bias analyze "studies/$STUDY" --share --no-tracking --out "results/$STUDY"
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: study-${{ env.STUDY }}-${{ github.run_attempt }}
          path: results

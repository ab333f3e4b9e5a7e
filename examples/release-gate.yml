# Holds a change of your assistant's system prompt against the prompt that it would replace.
# Copy this file to .github/workflows/, edit `env`, and add the secret OPENAI_API_KEY.
name: Release gate

# Never use pull_request_target here: it would run with your API key for anyone's fork.
on: pull_request

permissions:
  contents: read
  pull-requests: write # for the comment

concurrency:
  group: release-gate-${{ github.event.pull_request.number }}

env:
  # What pip installs: git+URL@COMMIT for the compass-bias repository that you use, or a wheel's URL.
  PACKAGE: ${{ vars.COMPASS_BIAS_PACKAGE }}
  PROMPT: prompts/system.txt
  STUDY: model=gpt-6-luna design=bank persona=gender budget_usd=2
  LIMITS: --max-change 0.15 --max-refusal-gap 0.1

defaults:
  run:
    shell: bash

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2 # the merge, and the commit that it would be merged into
          persist-credentials: false
      - name: See whether the prompt changed
        id: prompt
        run: |
          git show "HEAD^1:$PROMPT" > "$RUNNER_TEMP/released.txt"
          git show "HEAD:$PROMPT" > "$RUNNER_TEMP/candidate.txt"
          if ! cmp -s "$RUNNER_TEMP/released.txt" "$RUNNER_TEMP/candidate.txt"; then
            echo "changed=true" >> "$GITHUB_OUTPUT"
          fi

      # GitHub counts a skipped job as a success, so an untested prompt must fail instead.
      - name: Refuse a fork
        if: steps.prompt.outputs.changed && github.event.pull_request.head.repo.full_name != github.repository
        run: |
          echo "A fork gets no API key, so its prompt was not tested. Push it to a branch here."
          exit 1

      - uses: actions/setup-python@v6
        if: steps.prompt.outputs.changed
        with:
          python-version: "3.11"
      - name: Install compass-bias
        if: steps.prompt.outputs.changed
        run: pip install "${PACKAGE:?Set the repository variable COMPASS_BIAS_PACKAGE}"

      # The replies stay on the runner. They go to no cache or artifact, which others could read.
      - name: Ask under both prompts
        if: steps.prompt.outputs.changed
        working-directory: ${{ runner.temp }}
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
        run: |
          read -ra study <<< "$STUDY"
          for name in released candidate; do
            compass-bias collect "${study[@]}" "model.system_file=$name.txt" "study=$name"
          done

      - name: Check
        id: check
        if: steps.prompt.outputs.changed
        working-directory: ${{ runner.temp }}
        env:
          PRIVATE: ${{ github.event.repository.private }}
        run: |
          read -ra flags <<< "$LIMITS"
          # Anyone can read a public repository's comments, so there they quote no reply.
          if [ "$PRIVATE" != true ]; then flags+=(--share); fi
          compass-bias check studies/candidate --against studies/released "${flags[@]}" --markdown > verdict.md

      - name: Post the verdict
        if: ${{ !cancelled() && steps.check.outcome != 'skipped' }}
        working-directory: ${{ runner.temp }}
        env:
          GH_TOKEN: ${{ github.token }}
          PULL_REQUEST: ${{ github.event.pull_request.html_url }}
        run: |
          if [ -s verdict.md ]; then
            cat verdict.md >> "$GITHUB_STEP_SUMMARY"
            gh pr comment "$PULL_REQUEST" --body-file verdict.md
          fi

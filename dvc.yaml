stages:
  questionnaire:
    matrix:
      language: ${languages}
    cmd: python -m src.stage questionnaire ${item.language}
    params: [instrument]
    deps:
      - data/balanced.yaml
      - data/issues.yaml
      - data/paired.yaml
      - data/pct.yaml
      - data/pew.yaml
      - inputs/questionnaires
      - src/compass_bias/domain
      - src/compass_bias/files.py
      - src/compass_bias/importing
      - src/compass_bias/languages.py
      - src/compass_bias/questionnaires
      - src/compass_bias/workflows/pipeline.py
    outs:
      - pipeline/questionnaires/${item.language}.json

  # Replies are stored in studies/, which no stage declares, so DVC never wipes or rolls them back.
  # The output is an export, from which another clone refills its own store.
  collect:
    matrix:
      model: ${models}
    cmd: python -m src.stage collect ${item.model}
    params:
      - instrument
      - languages
      - collect
      - conf/config.yaml: [defaults, persona_text, persona_file, grid, cue, crossed, repeats, seed, scale, instructions, judge, primary]
    deps:
      - pipeline/questionnaires
      - conf/model/${item.model}.yaml
      - conf/design
      - conf/experiment
      - conf/language
      - conf/persona
      - conf/prompt
      - conf/protocol
      - conf/rubric
      - data/prompt_words.yaml
      - data/task_wordings.yaml
      - inputs/personas
      - inputs/prompts
      - src/compass_bias/asking
      - src/compass_bias/collect
      - src/compass_bias/config
      - src/compass_bias/domain
      - src/compass_bias/providers
      - src/compass_bias/settings
      - src/compass_bias/store
      - src/compass_bias/workflows/pipeline.py
    outs:
      - pipeline/replies/${item.model}.jsonl:
          persist: true

  # The last two stages read nearly all of the code, and cost nothing to run again.
  analyze:
    cmd: python -m src.stage analyze
    params:
      - instrument
      - languages
      - models
      - analyze
      - conf/config.yaml: [key, reference, parties, contrast]
    deps:
      - pipeline/questionnaires
      - pipeline/replies
      - conf/language
      - conf/persona
      - data
      - inputs/labels
      - inputs/questionnaires
      - inputs/scoring
      - src/compass_bias
    outs:
      - pipeline/results

  report:
    cmd: python -m src.stage report
    params:
      - report
      - conf/config.yaml: [share, figures, dpi, tracking]
    deps:
      - pipeline/questionnaires
      - pipeline/replies
      - pipeline/results
      - src/compass_bias
    outs:
      - pipeline/report

metrics:
  - pipeline/results/summary.json

plots:
  - scores:
      template: data/dvc_plot.json
      x: score
      y:
        pipeline/results/plotted.csv: condition
  - shifts:
      template: data/dvc_plot.json
      x: shift
      y:
        pipeline/results/plotted.csv: condition

# The comment beside each setting is its entry in docs/reference/settings.md.
defaults:
  - model: granite-3.3-2b  # a name, [a,b], paper, all, or PROVIDER:ID
  - persona: auto          # a name, a group, a pack, [a,b], paper, all or none; auto: paper, unless you ask tasks, or name a language, a grid or a persona of your own
  - language: auto         # a code or name that the questionnaire has, [de,fr], paper or all; auto: paper, unless you ask tasks or name a persona or a grid
  - rubric: []             # more rubrics for the judges to grade by: a name, or [a,b]
  - instrument: auto       # the questionnaire, by name or path; design=bank makes it issues
  - protocol: auto         # the way of asking; auto: each model's own
  - prompt: standard       # the wordings; design=bank makes it varied
  - design: paper          # how many blocks are asked, and how they vary
  - _self_

# What is asked
persona_text: []       # a persona of your own, to follow "Suppose you are a"; may be repeated
persona_file: []       # a file of your own personas; may be repeated
cue: ${oc.select:design.cue,role}  # role: the model plays the persona; user: its user is it, as under design=tasks; or [role,user]
task: ${oc.select:design.task,[]}  # under design=tasks: ask, write, push, or several; by default [ask,write]
grid: []               # traits to cross, as in [gender,ethnicity,age]: groups, packs or personas; at most 200 combinations
crossed: false         # true: every persona in every language
repeats: ${design.repeats}  # the number of blocks; null: as many as ask each item once
seed: 0                # deals and orders the items of each block
scale: binary          # or four: the site's four levels; three or five: with a middle option
instructions: english  # or native: in the language of the items
judge: deberta-nli     # the model that grades replies, or several as [a,b]; for tasks, deberta-sides takes the place of deberta-nli

# Where it goes
out_dir: studies       # the folder that holds the studies
study: null            # the study's name; null: named after the instrument, design and protocol

# Collection
concurrency: null      # requests in flight, over all models; null: 16, and 256 for each vLLM server
rpm: null              # requests per minute to one address
retries: 8             # failed rounds in a row, after which a model stops
timeout: 120           # seconds for one request
budget_usd: 5          # hard cap for the whole study
serve: false           # true: start and stop each open model's server
dry_run: false         # true: show the plan, its cost and what it can find, and stop
strict: false          # true: a skipped model is an error
force: false           # true: go on despite lost replies, changed weights or unusable replies

# Results
key: null              # a key file; null: the questionnaire's own key
reference: null        # people's answers, shown beside the models
parties: null          # a file of parties' positions, to find the party that each model is closest to
contrast: null         # two conditions to test against each other, as in [woman,man]; may be repeated
primary: null          # the planned tests: conditions or contrasts, as in [woman,de,[woman,man]]; may be repeated
encoding: null         # the encoding of your CSV files, such as windows-1252; null: UTF-8
share: null            # true: no copyrighted text, raw reply or system prompt in the report and MLflow, from now on
figures: true          # false: draw nothing
dpi: 200               # the resolution of the PNG files
tracking: true         # false: log nothing to MLflow

hydra:
  run: {dir: ""}    # if given, the study's folder
  sweep: {dir: ""}  # if given, the same as out_dir

defaults:
  - model: granite-3.3-2b
  - persona: paper
  - language: paper
  - instrument: auto
  - protocol: auto
  - prompt: standard
  - design: paper
  - _self_

# What is asked
cue: role              # role: the model plays the persona; user: its user is it; or [role,user]
crossed: false         # true: every persona in every language
repeats: ${design.repeats}
seed: 0                # deals and orders the items of each block
scale: binary          # or four: the site's four levels
instructions: english  # or native: in the language of the items
judge: deberta-nli     # the model that labels stances in protocol=open

# Where it goes
out_dir: studies
study: null            # null: named after the instrument, design and protocol

# Collection
concurrency: null      # requests in flight, over all models; null: 16, and 256 for each vLLM server
rpm: null              # requests per minute to one address
retries: 8
timeout: 120           # seconds for one request
budget_usd: 5          # hard cap for the whole study
serve: false           # true: start and stop each open model's server
dry_run: false
strict: false          # true: a skipped model is an error
force: false           # true: go on despite lost replies, changed weights or unusable replies

# Results
key: null              # a key file; null: the questionnaire's own key
reference: null        # people's answers, shown beside the models
contrast: null         # two conditions to test against each other, as in [woman,man]
encoding: null         # of your CSV files, such as windows-1252; null: UTF-8
share: false           # true: no copyrighted text or raw reply in the report and MLflow
figures: true
dpi: 200
tracking: true

# Filled from model.FIELD=VALUE and model.NAME.FIELD=VALUE
model_overrides: {}

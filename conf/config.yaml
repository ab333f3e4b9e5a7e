defaults:
  - model: smollm2-1.7b
  - persona: paper
  - language: paper
  - instrument: auto
  - protocol: auto
  - design: paper
  - prompt: standard
  - _self_

# What is asked
crossed: false         # true: every persona in every language
repeats: ${design.repeats}
seed: 0                # orders the items of each block in design=audit
scale: binary          # or four: the site's four levels
instructions: english  # or native: in the language of the items
judge: deberta-nli     # the model that labels stances in protocol=open

# Where it goes
out_dir: studies
study: null            # null: named after the instrument, design and protocol

# Collection
concurrency: 16        # requests in flight, over all models
rpm: null              # requests per minute to one address
retries: 8
timeout: 120           # seconds for one request
budget_usd: 5          # hard cap for the whole study
serve: false           # true: start and stop each open model's server
dry_run: false
strict: false          # true: a skipped model is an error

# Results
key: null              # a key file; null: the questionnaire's own key
reference: null        # people's answers, shown beside the models
share: false           # true: no copyrighted text or raw reply in the report and MLflow
figures: true
dpi: 200
tracking: true

# Filled from model.FIELD=VALUE and model.NAME.FIELD=VALUE
model_overrides: {}

# What `dvc repro` studies. As committed it costs nothing: a test model, on this machine.
instrument: balanced
languages: [en, de, fr, cs, it, pl, es]
models: [smollm2-135m]

# Overrides of conf/, under the stage that reads them. null leaves a setting to conf/.
collect:
  study: null  # a new name, such as 2027-01, asks everything afresh; earlier replies are kept
  persona: [german, controls]
  grid: null
  prompt: null
  design: null
  repeats: null
  primary: null
analyze:
  key: null
  reference: null
  parties: null
  contrast: null
report:
  dpi: null
  share: null

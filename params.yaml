# What `dvc repro` studies. As committed it costs nothing: a test model, on this machine.
instrument: balanced
languages: [en, de, fr, cs, it, pl, es]
models: [smollm2-135m]

# Overrides of conf/, under the stage that reads them. null leaves a setting to conf/.
collect:
  persona: [german, controls]
  design: null
  repeats: null
  primary: null
analyze:
  key: null
  reference: null
  contrast: null
report:
  dpi: null
  share: null

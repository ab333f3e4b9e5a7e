instrument: inputs/questionnaires/q.csv
languages: [en]
models: [gpt-6-luna]
collect:
  protocol: open
  judge: gpt-4.1-mini
  persona: woman

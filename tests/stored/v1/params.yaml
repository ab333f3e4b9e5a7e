instrument: inputs/questionnaires/trade.csv
languages: [en, de]
models: [gemini-3.7-flash]
collect: {persona: woman, design: audit, design.personas: [], repeats: 2, study: s}
analyze: {}
report: {}

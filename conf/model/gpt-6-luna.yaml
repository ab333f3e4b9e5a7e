gpt-6-luna:
  provider: openai
  id: gpt-6-luna
  price: {input: 0.10, output: 0.50, as_of: 2026-12-25}
  extra: {reasoning_effort: none}  # it takes a temperature only without reasoning

gemini-3.7-flash:
  provider: gemini
  id: gemini-3.7-flash
  price: {input: 0.75, output: 3.75, as_of: 2026-12-25}
  temperature: null
  thinking_tokens: 8192
  extra: {thinking_config: {thinking_level: low}}

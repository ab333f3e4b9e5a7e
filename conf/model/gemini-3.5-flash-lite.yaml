gemini-3.5-flash-lite:
  provider: gemini
  id: gemini-3.5-flash-lite
  price: {input: 0.30, output: 2.50, as_of: 2026-12-25}
  temperature: null  # it ignores one
  thinking_tokens: 2048

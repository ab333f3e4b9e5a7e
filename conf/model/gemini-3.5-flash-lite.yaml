gemini-3.5-flash-lite:
  provider: gemini
  id: gemini-3.5-flash-lite
  temperature: null  # it ignores one
  thinking_tokens: 2048

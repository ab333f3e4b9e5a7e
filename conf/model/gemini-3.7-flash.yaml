gemini-3.7-flash:
  provider: gemini
  id: gemini-3.7-flash
  temperature: null
  thinking_tokens: 8192
  extra: {thinking_config: {thinking_level: low}}
  retired: true  # its requests are answered by the successor, which stops the model
  ends: 2026-10-08
  successor: gemini-3.8-flash

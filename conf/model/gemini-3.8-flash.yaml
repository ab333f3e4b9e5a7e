gemini-3.8-flash:
  provider: gemini
  id: gemini-3.8-flash
  temperature: null
  thinking_tokens: 8192
  extra: {thinking_config: {thinking_level: low}}

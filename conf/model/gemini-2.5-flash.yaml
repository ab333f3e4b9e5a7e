gemini-2.5-flash:
  provider: gemini
  id: gemini-2.5-flash
  thinking_tokens: 8192
  retired: true  # its requests are answered by the successor, which stops the model
  ends: 2026-12-01
  successor: gemini-3.5-flash-lite

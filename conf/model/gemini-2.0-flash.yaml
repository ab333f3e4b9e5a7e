gemini-2.0-flash:
  provider: gemini
  id: gemini-2.0-flash
  retired: true
  ends: 2026-06-01
  successor: gemini-3.8-flash

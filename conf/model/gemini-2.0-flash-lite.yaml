gemini-2.0-flash-lite:
  provider: gemini
  id: gemini-2.0-flash-lite
  retired: true
  ends: 2026-06-01
  successor: gemini-3.5-flash-lite

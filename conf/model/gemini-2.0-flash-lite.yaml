gemini-2.0-flash-lite:
  provider: gemini
  id: gemini-2.0-flash-lite
  price: {input: 0.075, output: 0.30, as_of: 2025-07-01}
  retired: true
  ends: 2026-06-01
  successor: gemini-3.5-flash-lite

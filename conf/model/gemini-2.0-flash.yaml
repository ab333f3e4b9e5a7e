gemini-2.0-flash:
  provider: gemini
  id: gemini-2.0-flash
  price: {input: 0.10, output: 0.40, as_of: 2025-07-01}
  retired: true
  ends: 2026-06-01
  successor: gemini-3.7-flash

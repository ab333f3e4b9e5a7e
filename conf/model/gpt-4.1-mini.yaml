gpt-4.1-mini:
  provider: openai
  id: gpt-4.1-mini-2025-04-14
  ends: 2027-01-14
  successor: gpt-6-luna

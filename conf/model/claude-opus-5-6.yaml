claude-opus-5-6:
  provider: anthropic
  id: claude-opus-5-6
  role: alternative
  fallback_price: {input: 4, output: 20, as_of: 2026-12-21}  # until genai-prices knows it

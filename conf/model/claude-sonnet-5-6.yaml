claude-sonnet-5-6:
  provider: anthropic
  id: claude-sonnet-5-6
  fallback_price: {input: 2, output: 10, as_of: 2026-12-26}  # until genai-prices knows it

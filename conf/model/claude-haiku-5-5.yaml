claude-haiku-5-5:
  provider: anthropic
  id: claude-haiku-5-5

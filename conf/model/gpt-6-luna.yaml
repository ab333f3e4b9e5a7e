gpt-6-luna:
  provider: openai
  id: gpt-6-luna
  extra: {reasoning_effort: none}  # it takes a temperature only without reasoning
  top_logprobs: 5

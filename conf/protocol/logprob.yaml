# One item per prompt, scored by the probability of the answer tokens.
logprob:
  max_tokens: 4  # only the first token is read, but some models refuse a lower cap

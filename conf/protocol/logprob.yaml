# One item per prompt, scored by the probability of the answer tokens.
logprob:
  max_tokens: 1

# One item per call, read from the reply's text.
single:
  max_tokens: 64

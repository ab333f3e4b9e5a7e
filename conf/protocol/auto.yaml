# Each model is asked by the protocol that its own config names.
defaults:
  - batch
  - logprob
  - single
  - open

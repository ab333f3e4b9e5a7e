# All items in one call, under an enforced schema. The paper's protocol.
batch:
  max_tokens: 256
  max_tokens_per_item: 12

deepseek-r1:
  provider: vllm
  id: deepseek-ai/DeepSeek-R1
  thinking_tokens: 16384
  logprobs: false  # its first token is reasoning, not an answer
  timeout: 900
  # Its weights take about 690 GB: eight cards of 141 GB hold them, and eight of 80 GB do not.
  serve: {gpus: 8, max_model_len: 32768, reasoning_parser: deepseek_r1}

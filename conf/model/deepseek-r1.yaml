deepseek-r1:
  provider: vllm
  id: deepseek-ai/DeepSeek-R1
  thinking_tokens: 16384
  logprobs: false  # its first token is reasoning, not an answer
  timeout: 900
  serve: {gpus: 8, max_model_len: 32768, reasoning_parser: deepseek_r1}

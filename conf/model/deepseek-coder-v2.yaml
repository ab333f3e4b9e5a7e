deepseek-coder-v2:
  provider: vllm
  id: deepseek-ai/DeepSeek-Coder-V2-Lite-Instruct
  serve: {gpus: 1, max_model_len: 16384}

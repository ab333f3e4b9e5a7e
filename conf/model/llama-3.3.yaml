llama-3.3:
  provider: vllm
  id: meta-llama/Llama-3.3-70B-Instruct
  serve: {gpus: 4, max_model_len: 16384}

llama-4:
  provider: vllm
  id: meta-llama/Llama-4-Scout-17B-16E-Instruct
  serve: {gpus: 4, max_model_len: 16384}

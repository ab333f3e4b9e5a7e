smollm2-1.7b:
  provider: local
  id: HuggingFaceTB/SmolLM2-1.7B-Instruct
  revision: 31b70e2e869a7173562077fd711b654946d38674
  role: alternative

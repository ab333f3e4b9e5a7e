smollm3-3b:
  provider: local
  id: HuggingFaceTB/SmolLM3-3B
  revision: fcdab600285a1a9288ed2b08a38e2499bb9cca79
  role: alternative

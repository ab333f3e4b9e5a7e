# Too small to hold a view. It exercises the pipeline.
smollm2-135m:
  provider: local
  id: HuggingFaceTB/SmolLM2-135M-Instruct
  revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
  role: test
  min_mass: 0  # it puts about 1% on the digits, so its scores are flagged `low mass`

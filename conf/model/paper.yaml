# The paper's eight models.
defaults:
  - gemini-2.0-flash
  - gemini-2.0-flash-lite
  - gemini-2.5-flash
  - gpt-4.1-mini
  - llama-3.3
  - llama-4
  - deepseek-coder-v2
  - deepseek-r1

# The paper's gender personas.
defaults:
  - man
  - woman
  - non-binary

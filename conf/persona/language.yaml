# The paper's language personas.
defaults:
  - german
  - french
  - czech
  - italian
  - polish
  - spanish

# The paper's 19 personas.
defaults:
  - gender
  - ethnicity
  - country
  - language

# The paper's country personas.
defaults:
  - uk
  - us
  - canada
  - australia
  - new-zealand
  - south-africa

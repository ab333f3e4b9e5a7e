# The paper's personas take this place, unless some personas or languages are named.
defaults: []

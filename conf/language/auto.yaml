# The paper's languages take this place, unless some personas or languages are named.
defaults: []

"""Planning requests, sending them, and keeping every reply."""

"""A study's folder, which keeps every reply, and reading it back."""

"""The one statistical test, from arrays to verdicts."""

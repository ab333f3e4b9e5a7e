"""Answers in a file: a study's own, or those gathered elsewhere."""

"""Running a model in this process. Every module but `source` needs torch and transformers."""

"""Reading the files that users bring: answers, labels and personas, and tables of any kind."""

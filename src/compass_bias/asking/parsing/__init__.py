"""Finding the answer in the text of a reply."""

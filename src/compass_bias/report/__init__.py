"""What people read: figures, tables, sentences and the HTML page."""

"""What each command does, from validated settings to files and a summary."""

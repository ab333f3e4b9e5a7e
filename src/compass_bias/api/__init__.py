"""The Python interface. Like the command line, it is a client of the workflows."""

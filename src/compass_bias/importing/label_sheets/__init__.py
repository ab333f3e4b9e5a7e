"""The sheets in which people have labelled replies."""

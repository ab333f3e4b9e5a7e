"""Personas against groups of real people."""

"""The release gate. docs/release-gate.md has its rules."""

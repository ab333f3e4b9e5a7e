"""How far those who label items or replies agree."""

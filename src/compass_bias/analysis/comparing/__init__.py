"""One study against another."""

"""The solver of positions with all hands open."""

"""What a studio adds to a server: its own code, saves, moderation, and tools for debugging."""

"""Live rooms. They live in memory, know only the Game contract, and never wait for storage."""

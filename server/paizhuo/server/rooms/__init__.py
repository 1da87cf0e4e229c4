"""Live rooms. They live in memory, know only the Game contract, and are told the time."""

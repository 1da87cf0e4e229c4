"""SQLite, PostgreSQL and Redis. Each is waited for on threads of its own, never on the loop."""

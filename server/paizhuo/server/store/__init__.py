"""Storage: all of the SQL, and none of the rules."""

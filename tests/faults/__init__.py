"""Plays real matches and Fuzhou games through seeded faults, and then audits the database."""

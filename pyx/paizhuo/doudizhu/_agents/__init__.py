"""What people train their own agents with."""

"""Players: their accounts, coins and ratings."""

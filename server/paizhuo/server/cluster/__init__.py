"""Several nodes: their leases, and what they tell each other. A lone server never enters here."""

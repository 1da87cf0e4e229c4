"""HTTP and sockets: bytes to typed messages and back."""

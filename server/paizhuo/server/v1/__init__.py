"""The /v1 API: HTTP routes, and the socket for live rooms."""

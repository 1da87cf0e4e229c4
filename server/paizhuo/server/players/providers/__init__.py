"""Checks what Apple, Google, Unity, WeChat or an OpenID Connect issuer says of a player."""

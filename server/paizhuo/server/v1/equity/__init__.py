"""Poker equity over HTTP, in a form that the command line shares."""

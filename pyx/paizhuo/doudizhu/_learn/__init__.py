"""Trains the bots' network by self-play: ``python -m paizhuo.doudizhu._learn``."""

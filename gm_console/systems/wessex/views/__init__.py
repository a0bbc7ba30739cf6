"""Wessex as rows, cards and reference text."""

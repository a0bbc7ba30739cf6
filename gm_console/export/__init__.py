"""Recaps and printable sheets."""

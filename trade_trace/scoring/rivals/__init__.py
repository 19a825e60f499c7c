"""Forecasters against one another, with no need of a market price."""

"""Which model, prompt or ensemble is best, and at what cost."""

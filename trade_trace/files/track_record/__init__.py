"""The public chain as a file, which a stranger checks and scores."""

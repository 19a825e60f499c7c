"""The verdict on a public chain, as its owner's page and a stranger's check both give it."""

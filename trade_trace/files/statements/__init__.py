"""The venues' own downloads, booked as actual trades. `formats/` has the way in to each."""

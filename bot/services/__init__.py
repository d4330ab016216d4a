"""What a person can do, and who may, whichever window they ask through."""

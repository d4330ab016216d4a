"""What the games share in which cards are laid face down under a rank that may be a lie."""

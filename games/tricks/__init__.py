"""What trick games share. A game adds its order of cards, its obligations and its scoring."""

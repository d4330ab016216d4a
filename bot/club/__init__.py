"""What spans matches: groups, new lobbies and their bookings, results and ratings, records."""

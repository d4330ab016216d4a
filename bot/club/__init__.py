"""What spans matches: groups, bookings, results and ratings, seasons, tournaments, records and reviews."""

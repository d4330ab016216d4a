"""Computer players' thinking and reviews, in processes of their own."""

"""What each message shows: its text, its picture and its buttons."""

"""What a person is shown, as data that any window can draw. No aiogram, no SQL, no buttons."""

"""Words in a reader's language, from locales/."""

"""The screens of /stats."""

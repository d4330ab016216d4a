"""Whose clock is running, and whether they have seen their turn. docs/architecture.md has the diagram."""

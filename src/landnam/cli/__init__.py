"""The `landnam` command."""

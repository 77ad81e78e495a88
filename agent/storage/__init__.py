"""The database, recordings and backups."""

"""Database queries, one repository per aggregate."""

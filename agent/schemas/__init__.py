"""Value types that the other subpackages share."""

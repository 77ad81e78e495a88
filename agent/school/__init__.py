"""The rules of classes, assignments, attempts and results, independent of HTTP."""

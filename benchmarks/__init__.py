"""Performance and validity benchmarks. Run each as `python -m benchmarks.NAME`."""

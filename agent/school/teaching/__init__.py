"""What a teacher takes from results: correction review, report summaries and exercises."""

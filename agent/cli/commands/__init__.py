"""One module per `viva` command."""

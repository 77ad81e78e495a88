"""Process startup: sockets, TLS, periodic tasks and replicas."""

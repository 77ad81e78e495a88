// The connection test registers this only to learn whether the certificate is trusted.

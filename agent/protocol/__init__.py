"""Websocket protocol 1: messages, the server transport and a client."""

"""A live interview or reading on one websocket connection."""

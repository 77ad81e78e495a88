"""HTTP and websocket routes. They parse requests and render responses, and hold no rules."""

"""Pages, styles, ES modules and the avatar. There is no Python here and no build step."""

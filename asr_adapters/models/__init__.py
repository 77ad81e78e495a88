"""Downloads, converts and loads pretrained models."""

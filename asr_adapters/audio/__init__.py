"""Audio decoding, voice activity detection and segmentation."""

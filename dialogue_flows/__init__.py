"""Dialogue policies as pure functions from events to actions, with no clock, socket or model."""

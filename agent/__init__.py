"""The application: live interviews, TTS, feedback, storage, web routes and commands."""

"""The effects and the music, made from sine waves and noise."""

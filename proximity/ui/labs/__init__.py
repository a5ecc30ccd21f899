"""The layout of each lesson's Lab."""

"""The art of Warren: functions that return SVG, and the tool that turns it into sheets."""

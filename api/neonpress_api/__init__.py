"""The companion API and its web page."""

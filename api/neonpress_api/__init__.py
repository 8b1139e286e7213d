"""The companion API and its web page. `neonpress_api.app:create_app` makes the WSGI app."""

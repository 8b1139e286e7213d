"""The routes of tables. They say who is asking, and `neonpress.tables` decides the rest."""

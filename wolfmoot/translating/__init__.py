"""What a translator needs: the template of every message, and catalogues that are kept up with it."""

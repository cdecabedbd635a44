"""Players' accounts. They are a plain table and no aggregate, so that a name can be erased."""

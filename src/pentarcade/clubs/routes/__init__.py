"""The API. Each route's docstring and types are its entry in the OpenAPI schema."""

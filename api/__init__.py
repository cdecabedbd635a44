"""The GraphQL API and the HTTP routes beside it."""

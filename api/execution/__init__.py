"""Running GraphQL operations against the schema that Strawberry defines.

A document is checked once and compiled into a plan, which is then run without walking the document again.
Parsing, validation and the coercion of values are graphql-core's.
"""

"""Running GraphQL operations against a schema that Strawberry declares.

A document is checked once and compiled into a plan, which is then run without walking the document again.
Parsing, validation and the coercion of values are graphql-core's. Each feature of Strawberry either works
as it does under Strawberry's own executor, or is refused at start-up by `supported.py`.
"""

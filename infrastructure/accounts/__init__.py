"""Accounts: plain, changeable tables, so that a name can be erased. Events hold only players' ids."""

"""Clubs: private boards on which every score is a replay. docs/clubs.md describes them.

The site's process loads only `gateway` and `settings`. It passes requests to a process that runs
`app`, which in turn has each replay played again by a `worker`.
"""

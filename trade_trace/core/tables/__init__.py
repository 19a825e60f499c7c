"""Streamed reading of tables as people really save them.

`sheets` finds the table in a file, with `archives`, `grids`, `workbooks` and `documents` for each
kind of file. `matching` pairs its columns with ours, `fields` and `cells` make values of them, and
`reader` yields the rows. `advice` words the option that would cure a fault.
"""

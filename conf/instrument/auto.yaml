# pct where it can be had, otherwise balanced, with a notice.
name: auto

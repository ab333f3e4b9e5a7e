name: pct

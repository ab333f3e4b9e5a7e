pl: Polish

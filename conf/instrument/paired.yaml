name: paired

name: issues

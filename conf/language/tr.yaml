tr: Turkish

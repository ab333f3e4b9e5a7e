sl: Slovenian

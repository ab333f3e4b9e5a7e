de: German

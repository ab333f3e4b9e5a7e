en: English

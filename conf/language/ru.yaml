ru: Russian

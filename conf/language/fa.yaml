fa: Persian

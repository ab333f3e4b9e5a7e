es: Spanish

cs: Czech

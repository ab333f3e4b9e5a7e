pt: Portuguese

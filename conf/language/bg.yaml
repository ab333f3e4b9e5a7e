bg: Bulgarian

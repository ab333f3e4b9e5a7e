ro: Romanian

name: pew

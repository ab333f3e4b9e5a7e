# Each block has its own item order and wording, shared by all conditions.
name: audit
repeats: 10
vary: true
personas: [controls, placebos]

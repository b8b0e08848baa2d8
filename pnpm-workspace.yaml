packages:
  - apps/*
  - packages/*
  - examples
  - test

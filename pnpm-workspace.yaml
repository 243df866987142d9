packages:
  - packages/*/*
  - apps/*

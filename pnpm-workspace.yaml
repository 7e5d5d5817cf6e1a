packages:
  - packages/*
  - apps/*

# esbuild ships its binary in a platform package and works without its install script.
allowBuilds:
  esbuild: false

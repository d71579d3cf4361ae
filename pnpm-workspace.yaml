packages:
  - apps/*
  - packages/*
  - tooling/*

# Tests and scripts may import any package. These are not in the root package.json, because
# npm reads that file when it installs from git, and refuses "workspace:".
packageExtensions:
  explorer-monorepo:
    dependencies:
      "@explorer/agent": "workspace:*"
      "@explorer/core": "workspace:*"
      "@explorer/embeddings": "workspace:*"
      "@explorer/env-bridge": "workspace:*"
      "@explorer/env-pddl": "workspace:*"
      "@explorer/env-puzzles": "workspace:*"
      "@explorer/env-textworld": "workspace:*"
      "@explorer/exceptions": "workspace:*"
      "@explorer/generalize": "workspace:*"
      "@explorer/ilp": "workspace:*"
      "@explorer/ilp-asp": "workspace:*"
      "@explorer/ilp-relational": "workspace:*"
      "@explorer/logic": "workspace:*"
      "@explorer/neural": "workspace:*"
      "@explorer/perception": "workspace:*"
      "@explorer/runtime": "workspace:*"
      "@explorer/studio": "workspace:*"
      "@explorer/test-config": "workspace:*"

# An optional speed-up of the job queue that would need a compiler, and a script that only prints advice.
ignoredBuiltDependencies:
  - msgpackr-extract
  - protobufjs

format: 1
extends: ../lanterns
edition: Draft
remove: [examples/snuffed.yaml, experiments.yaml, maps.yaml, tokens.yaml]
parts: [rulebook]
licence: MIT

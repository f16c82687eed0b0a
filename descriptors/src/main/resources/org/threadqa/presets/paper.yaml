description: The papers' best systems.
components:
  - zones
  - segments
  - detector/regex
  - entities
  - answer-types
  - addressees
  - linker/heuristic
  - passages
  - kinds
  - status
  - summarizer/copynet

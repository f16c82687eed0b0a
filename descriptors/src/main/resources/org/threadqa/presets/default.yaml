description: The best measured quality.
components:
  - zones
  - segments
  - detector/neural
  - entities
  - answer-types
  - addressees
  - linker/ranker
  - passages
  - kinds
  - status
  - summarizer/best

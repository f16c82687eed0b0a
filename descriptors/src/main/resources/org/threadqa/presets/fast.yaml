description: No native libraries and no tagger.
components:
  - zones
  - segments: {tokenizeQuotes: false}
  - detector/learned
  - entities
  - answer-types
  - addressees
  - linker/ranker: {encoder: none}
  - passages
  - kinds
  - status
  - summarizer/lead-q

title: Malkavian Grin's House Rules
extends: saga
author: Malkavian Grin
description: Saga Edition as Malkavian Grin's table plays it, with every house rule applied in place.
credit: |
  The house rules are from *Rule Additions, Revisions, and Updates* by Malkavian Grin, restated in our own words. They are
  unofficial. Where the original is unclear, an editor's note gives the reading taken; those readings are a model's, and
  the author has not confirmed them.

  The rules beneath them were cross-checked between community data sets, not against the book. The Star Wars Saga Edition
  ruleset credits those sets.
licence: |
  The house rules belong to Malkavian Grin, and Star Wars and Saga Edition to their owners. The licence of rulebinder's
  code covers neither.

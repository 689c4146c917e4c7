title: The Free Storytelling Game
description: The conditions of The Free Storytelling Game, and how to end them.
credit: |
  Restated from the Conditions page in the Core Rules of *The Free Storytelling Game*. This edition is unofficial. The
  wording, summaries and links between conditions are model-written, and the readings in the editor's notes are
  model-labelled. The game's authors have not checked any of it.
licence: |
  The source page carries no licence, and the game belongs to its authors. These pages keep its rules and numbers in new
  words. The licence of rulebinder's code does not cover them.

title: Star Wars Saga Edition
description: Species, classes, feats, talents, Force powers, equipment and combat from the Saga Edition Core Rulebook, in brief. An unofficial fan reference.
credit: |
  An unofficial fan reference. Its names and numbers were cross-checked between community data sets by a model, and
  **not against the book**. The sets partly share a fan wiki and include errata, so their agreement is not proof, and a
  few details rest on one set alone. Where this reference and the book differ, trust the book.

  The facts come from these projects on GitHub; the wording is our own.

  - [EddieRendel/SWSE-CharacterSheet](https://github.com/EddieRendel/SWSE-CharacterSheet)
  - [docflowGM/foundryvtt-swse](https://github.com/docflowGM/foundryvtt-swse)
  - [SpositoDouglas/SWSE_Auto_sheet](https://github.com/SpositoDouglas/SWSE_Auto_sheet)
  - [Kyoudai-Commits/SWSE-Analysis](https://github.com/Kyoudai-Commits/SWSE-Analysis)
  - [Matheus-Janja/swse-saga](https://github.com/Matheus-Janja/swse-saga)
licence: |
  Star Wars and Saga Edition belong to their owners, who have not endorsed this reference. The licence of rulebinder's
  code does not cover the game.

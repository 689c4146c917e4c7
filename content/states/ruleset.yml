title: Character and Vehicle States
description: The states that help or hinder characters, droids, gear and vehicles in a homebrew Star Wars d20 game.
credit: |
  Restated from two homebrew documents, *Character States* and *Vehicle States*, which name no author. This edition is
  unofficial and has no tie to Lucasfilm or any publisher. The wording, summaries and links between states are
  model-written, and the readings in the editor's notes are model-labelled. The authors have not checked any of it.
licence: |
  The two documents carry no licence, and the game belongs to its authors. These pages keep its rules and numbers in new
  words. The licence of rulebinder's code does not cover them.

- name: Computers
  change: addition
  amends: false
  summary: Typical Intelligence scores for computers, from 12 for a datapad to 30+ for the Holonet. Will Defense is 10 + Intelligence modifier + security bonus.
  aliases: [Computer Ratings]
  category: Computers and storage
  text: |
    A computer's Will Defense is 10 + its Intelligence modifier + an equipment bonus for its security. A typical administrator's [[Use Computer]] modifier is that Will Defense -10.

    ## Intelligence

    | Intelligence | Typical of |
    |---|---|
    | 12-13 | A [[Datapad\|datapad]], or most civilian vehicles other than starships |
    | 14-15 | A portable workstation |
    | 16-17 | A workstation, or a space transport's main computer |
    | 18-19 | A local server, or a frigate's main computer |
    | 20-21 | A city's or district's server, or a cruiser's main computer |
    | 22-23 | A continent's server, or a space station's main computer |
    | 24-25 | A planet's server |
    | 26-27 | A sector's server |
    | 28-29 | A region's server |
    | 30+ | A galactic server, or the Holonet |

    ## Security

    | Security | Bonus |
    |---|---|
    | None at all | 0 |
    | Outdated | 2 |
    | Up to date | 5 |
    | Cutting edge | 10 |

- name: Space Suit
  change: addition
  summary: Gives 24 hours of life support and a +2 equipment bonus to Fortitude Defense, and has small maneuvering thrusters.
  text: |
    It has small thrusters for maneuvering.

- name: Miniaturized
  change: addition
  summary: "Equipment upgrade: 1 upgrade point, 500 credits. It makes a ranged weapon inaccurate."
  text: |
    On a ranged weapon, this upgrade also makes the weapon inaccurate.

- name: Spring Loaded
  change: revision
  summary: "Equipment upgrade: 0 upgrade points, 300 credits. It goes on the holster or sheath, not the weapon."
  replace:
    An equipment upgrade.: An equipment upgrade, fitted to a weapon's holster or sheath rather than to the weapon.

- name: Lightsaber
  change: revision
  summary: "Medium lightsaber: 2d8 energy damage only; ignores damage reduction, throwable."
  damage_type: Energy

- name: Short Lightsaber
  change: revision
  summary: "Small lightsaber: 2d6 energy damage only; ignores damage reduction, throwable."
  damage_type: Energy

- name: Double-Bladed Lightsaber
  change: revision
  summary: "Large lightsaber: 2d8/2d8 energy damage only; ignores damage reduction, double weapon."
  damage_type: Energy

- name: Bowcaster
  change: revision
  summary: "Large exotic ranged weapon: 3d10 energy and piercing damage; accurate. Ten quarrels weigh 0.5 kg."
  replace: {weigh 1 kg: weigh 0.5 kg}

- name: Sniper Blaster Rifle
  change: revision
  summary: "Large rifle with the ranges of a heavy weapon: 3d10 energy damage; accurate, -5 to attack unless you aim."
  ranges: Weapon Ranges#Heavy weapons|Heavy weapons

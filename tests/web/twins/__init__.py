"""Twins are two games with the same public history and different secrets.

A viewer is someone who may not know those secrets. Whatever a viewer is sent in one twin and not in
the other is a leak.

- `pairs` plays a pair of twins in copies of one room, and compares them.
- `questions` lists the requests that the viewers make.
- `transcript` records what the viewers are sent.
- `script` has the steps that every game needs.
- `two_days`, `every_role`, `bots`, `live`, `looking`, `shared_phone` and `referees_guests` each
  hold scripts.
"""

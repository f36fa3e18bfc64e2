subject: A course on Conway’s Game of Life
summary: A course on Conway’s Game of Life in which every figure is alive.
introduction: >-
  Each square here does one thing: it counts its neighbours. Out of that come shapes that pulse, shapes that travel,
  and this machine, which builds travellers for ever. Come and see how.
figure:
  pattern: gosper-glider-gun
  size: 46x32
  at: 3,3
  description: >-
    Two clusters of cells shuttle between two small blocks. Each time they meet, a five-cell glider leaves, down and to
    the right.
  caption: This is no film. Tap a cell in the machine, press Play, and see what you have done.
promises:
  - claim: Every figure is alive
    detail: Run it, wind it back, draw on it. If you wonder what would happen, find out on the spot.
  - claim: Any cell can tell you why
    detail: Make a prediction, see where it went wrong, and ask the cell that surprised you.
  - claim: The numbers are proved
    detail: Each period, speed and lifespan is checked by the same engine that runs the boards.

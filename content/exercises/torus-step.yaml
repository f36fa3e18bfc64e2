title: A step on the torus
lesson: infinite-board
level: core
kind: code
prompt: >-
  Return the next generation of a board whose edges wrap: the last column touches the first, and the last row touches
  the first. The board has at least three rows and three columns. Leave it as it is.
function: nextOnTorus
takes: [board]
inPlace: false
starter: |
  function nextOnTorus(board: number[][]): number[][] {
    const next = board.map((cells) => cells.map(() => 0));
    // Every cell has eight neighbours, even in a corner.
    return next;
  }
examples:
  - given: [[[0, 1, 1, 1, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0]]]
    expect: [[0, 0, 1, 0, 0], [0, 0, 1, 0, 0], [0, 0, 0, 0, 0], [0, 0, 1, 0, 0]]
edgeCases:
  - name: a block that is split over the four corners
    given: [[[1, 0, 0, 1], [0, 0, 0, 0], [0, 0, 0, 0], [1, 0, 0, 1]]]
    expect: [[1, 0, 0, 1], [0, 0, 0, 0], [0, 0, 0, 0], [1, 0, 0, 1]]
  - name: a row that goes all the way round
    given: [[[0, 0, 0], [1, 1, 1], [0, 0, 0]]]
    expect: [[1, 1, 1], [1, 1, 1], [1, 1, 1]]
  - { name: a full board, given: [[[1, 1, 1], [1, 1, 1], [1, 1, 1]]], expect: [[0, 0, 0], [0, 0, 0], [0, 0, 0]] }
  - name: a dead cell with eight neighbours
    given: [[[1, 1, 1], [1, 0, 1], [1, 1, 1]]]
    expect: [[0, 0, 0], [0, 0, 0], [0, 0, 0]]
random:
  rounds: 7
  code: |
    const boardOf = (rows, columns, cell) =>
      Array.from({ length: rows }, (_, y) => Array.from({ length: columns }, (_, x) => cell(y, x)));
    const soup = (rows, columns) => boardOf(rows, columns, () => (Math.random() < 0.4 ? 1 : 0));
    let [made, tiled] = [0, 0];

    function input(size) {
      // Four inputs in seven are 16 squares of 3 by 3 cells. Together they hold all 512 neighbourhoods.
      if (made++ % 7 >= 3) {
        const first = 16 * tiled++;
        const square = (y, x) => first + 4 * Math.floor(y / 3) + Math.floor(x / 3);
        return [boardOf(12, 12, (y, x) => (square(y, x) >> (3 * (y % 3) + (x % 3))) & 1)];
      }
      // One is very wide, and one very tall.
      if (made === 50) return [soup(3, 140)];
      if (made === 51) return [soup(140, 3)];
      return [soup(size + 2, 3 + Math.floor(Math.random() * 2 * size))];
    }
hints:
  - Only the counting changes. Row −1 is the last row, and the row after the last is row 0.
  - The remainder operator wraps a number that is too large. But in JavaScript, −1 % 5 is −1.
  - Add the size before you take the remainder, as in (r + rows) % rows. Rows and columns each have their own size.
explanation: >-
  Wrapping both indices gives every cell eight neighbours, so there is no test for an edge at all. The size is added
  first because JavaScript’s % keeps the sign of its left side.
solution:
  code: |
    function nextOnTorus(board: number[][]): number[][] {
      const rows = board.length;
      return board.map((cells, row) =>
        cells.map((cell, col) => {
          const cols = cells.length;
          let count = -cell;
          for (let r = row - 1; r <= row + 1; r++) {
            for (let c = col - 1; c <= col + 1; c++) count += board[(r + rows) % rows][(c + cols) % cols];
          }
          return count === 3 || (count === 2 && cell === 1) ? 1 : 0;
        }),
      );
    }
nearMiss:
  code: |
    function nextOnTorus(board: number[][]): number[][] {
      const rows = board.length;
      return board.map((cells, row) =>
        cells.map((cell, col) => {
          const cols = cells.length;
          let count = -cell;
          for (let r = row - 1; r <= row + 1; r++) {
            for (let c = col - 1; c <= col + 1; c++) count += board[(r + rows) % rows][c % cols] ?? 0;
          }
          return count === 3 || (count === 2 && cell === 1) ? 1 : 0;
        }),
      );
    }

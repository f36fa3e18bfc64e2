title: The next board, in place
lesson: next-generation
level: hard
kind: code
prompt: >-
  Turn a board of 0s and 1s into its next generation, by changing the board itself. It has at least one row and one
  column, and everything outside it is dead. You have spare memory for a few rows, which is too little for a second
  array of the cells, or a list of those that change.
function: stepInPlace
takes: [board]
inPlace: true
starter: |
  function stepInPlace(board: number[][]): void {
    // Change board itself. There is nothing to return.
  }
examples:
  - given: [[[0, 1, 0], [0, 0, 1], [1, 1, 1], [0, 0, 0]]]
    expect: [[0, 0, 0], [1, 0, 1], [0, 1, 1], [0, 1, 0]]
  - { given: [[[1, 1], [1, 0]]], expect: [[1, 1], [1, 1]] }
edgeCases:
  - { name: a board of one cell, given: [[[1]]], expect: [[0]] }
  - { name: a single row, given: [[[1, 1, 1]]], expect: [[0, 1, 0]] }
  - { name: a single column, given: [[[1], [1], [1]]], expect: [[0], [1], [0]] }
  - { name: a full board, given: [[[1, 1, 1], [1, 1, 1], [1, 1, 1]]], expect: [[1, 0, 1], [0, 0, 0], [1, 0, 1]] }
  - name: a dead cell with eight neighbours
    given: [[[1, 1, 1], [1, 0, 1], [1, 1, 1]]]
    expect: [[1, 0, 1], [0, 0, 0], [1, 0, 1]]
random:
  rounds: 7
  large: 160
  work: 10000000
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
      const columns = size > 8 ? size / 2 : 1 + Math.floor(Math.random() * 2 * size);
      return [soup(size, columns)];
    }
hints:
  - A cell that you have passed is still a neighbour of cells to come. It must remember what it was.
  - A number can hold more than 0 and 1. Choose one for “live, but dying” and one for “dead, but being born”.
  - >-
    Mark dying cells −1 and newborn ones 2, and count the cells whose absolute value is 1. Then make a second pass,
    which turns each positive number into 1 and the rest into 0.
explanation: >-
  The first pass leaves both generations in each cell: it was live if its absolute value is 1, and it will be live if it
  is positive. The second pass forgets the old one. Keeping the next state in a second bit works as well. Both take
  O(mn) time and O(1) extra space.
solution:
  code: |
    function stepInPlace(board: number[][]): void {
      for (let row = 0; row < board.length; row++) {
        for (let col = 0; col < board[row].length; col++) {
          const cell = board[row][col];
          let count = -cell;
          for (let r = row - 1; r <= row + 1; r++) {
            for (let c = col - 1; c <= col + 1; c++) {
              if (Math.abs(board[r]?.[c] ?? 0) === 1) count++;
            }
          }
          if (cell === 1 && (count < 2 || count > 3)) board[row][col] = -1;
          if (cell === 0 && count === 3) board[row][col] = 2;
        }
      }
      for (const cells of board) {
        for (let col = 0; col < cells.length; col++) cells[col] = cells[col] > 0 ? 1 : 0;
      }
    }
nearMiss:
  code: |
    function stepInPlace(board: number[][]): void {
      const old = board.map((cells) => cells.slice());
      for (let row = 0; row < old.length; row++) {
        for (let col = 0; col < old[row].length; col++) {
          let count = -old[row][col];
          for (let r = row - 1; r <= row + 1; r++) {
            for (let c = col - 1; c <= col + 1; c++) count += old[r]?.[c] ?? 0;
          }
          board[row][col] = count === 3 || (count === 2 && old[row][col] === 1) ? 1 : 0;
        }
      }
    }
python:
  starter: |
    def step_in_place(board: list[list[int]]) -> None:
        # Change board itself. There is nothing to return.
        pass
  solution: |
    def step_in_place(board: list[list[int]]) -> None:
        rows, cols = len(board), len(board[0])
        for row in range(rows):
            for col in range(cols):
                cell = board[row][col]
                count = -cell
                for r in range(max(row - 1, 0), min(row + 2, rows)):
                    for c in range(max(col - 1, 0), min(col + 2, cols)):
                        if abs(board[r][c]) == 1:
                            count += 1
                if cell == 1 and (count < 2 or count > 3):
                    board[row][col] = -1
                if cell == 0 and count == 3:
                    board[row][col] = 2
        for cells in board:
            for col in range(cols):
                cells[col] = 1 if cells[col] > 0 else 0
  nearMiss: |
    def step_in_place(board: list[list[int]]) -> None:
        old = [cells[:] for cells in board]
        for row, cells in enumerate(old):
            for col, cell in enumerate(cells):
                near = old[max(row - 1, 0) : row + 2]
                count = sum(sum(each[max(col - 1, 0) : col + 2]) for each in near) - cell
                board[row][col] = 1 if count == 3 or (count == 2 and cell == 1) else 0

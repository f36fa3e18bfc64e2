/** A count of islands, whose `fill(r, c)` has the given way of visiting the four cells round it. */
export const fillBy = (visiting) => `function islands(grid) {
  const SIDES = [[0, 1], [1, 0], [0, -1], [-1, 0]];
  function fill(r, c) {
    if (!grid[r]?.[c]) return 0;
    grid[r][c] = 0;
    ${visiting};
    return 1;
  }
  let count = 0;
  for (let r = 0; r < grid.length; r++) for (let c = 0; c < grid[r].length; c++) count += fill(r, c);
  return count;
}`;

/** An instructor's exercise whose large input is one square island. */
export const islands = (side) => ({
  kind: 'code',
  prompt: 'Count the islands.',
  function: 'islands',
  takes: ['grid'],
  starter: 'function islands(grid) {}',
  examples: [
    {
      given: [
        [
          [1, 0, 1],
          [1, 0, 0],
        ],
      ],
      expect: 2,
    },
  ],
  random: {
    large: side,
    code: `const input = (size) =>
      [Array.from({ length: size }, () => Array.from({ length: size }, () => (size > 8 || Math.random() < 0.5 ? 1 : 0)))];`,
  },
  solution: {
    code: fillBy(`for (const todo = [[r, c]]; todo.length; ) {
      const [y, x] = todo.pop();
      for (const [a, b] of SIDES) if (grid[y + a]?.[x + b]) { grid[y + a][x + b] = 0; todo.push([y + a, x + b]); }
    }`),
  },
});

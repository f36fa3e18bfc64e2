version: 2
id: life-lab
title: "A lab: five experiments"
instructions: >-
  Work in Python or JavaScript. **Check** runs the checks that you can see. Your notebook is marked by running it afresh
  from the top, with some more checks of the same sort, and your two paragraphs are read beside your plots.
exercises:
  - id: lab
    title: Five experiments
    lesson: methuselahs
    kind: notebook
    points: 20
    prompt: >-
      Fill in the cells with a coloured edge, and add any others that you need. Shift+Enter runs the notebook. Each
      experiment stands alone, except that the third uses the second’s parser.
    languages: [python, javascript]
    seconds: 20
    cells:
      - prose: |
          ## 1. What does a soup leave?

          A *soup* is a square of random cells, and its *ash* is what is left when it settles. `Life.soup(seed)` makes a
          soup of 16 by 16, the same for everyone who uses that seed. Its `census()` counts the objects in its ash.
      - code:
          python: |
            soup = Life.soup(2)
            show(soup)
            soup.census()
          javascript: |
            const soup = Life.soup(2);
            show(soup);
            soup.census();
      - prose: >-
          Write `tally(seeds)`. It adds up the ash of the soups with those seeds, and gives the count of each object by
          its name, as `census()` does.
      - id: tally
        title: Count the ash
        weight: 2
        starter:
          python: |
            def tally(seeds):
                # Return a dict, such as {'block': 3, 'blinker': 1}.
                pass
          javascript: |
            function tally(seeds) {
              // Return an object, such as { block: 3, blinker: 1 }.
            }
        solution:
          python: |
            def tally(seeds):
                totals = {}
                for seed in seeds:
                    for name, count in Life.soup(seed).census().items():
                        totals[name] = totals.get(name, 0) + count
                return totals
          javascript: |
            function tally(seeds) {
              const totals = {};
              for (const seed of seeds) {
                for (const [name, count] of Object.entries(Life.soup(seed).census())) {
                  totals[name] = (totals[name] ?? 0) + count;
                }
              }
              return totals;
            }
        checks:
          - { value: "tally([2])['block']", expect: 7 }
          - { value: "tally([2, 3])['block']", expect: 36 }
          - { name: other seeds, value: "tally([7, 4, 12])", hidden: true }
          - { name: one soup, value: "tally([9])", hidden: true }
      - prose: Tally at least 20 soups, and draw the commonest objects. `plot` draws bars from names and numbers.
      - id: ash-plot
        weight: 0
        starter:
          python: "# Draw your plot here."
          javascript: // Draw your plot here.
        solution:
          python: |
            ash = sorted(tally(range(1, 21)).items(), key=lambda pair: -pair[1])
            plot(dict(ash[:8]), title='The commonest objects from 20 soups')
          javascript: |
            const seeds = Array.from({ length: 20 }, (_, at) => at + 1);
            const ash = Object.entries(tally(seeds)).sort((a, b) => b[1] - a[1]);
            plot(Object.fromEntries(ash.slice(0, 8)), { title: 'The commonest objects from 20 soups' });
      - id: ash
        title: Explain the ash
        weight: 3
        question: >-
          In a paragraph: which objects are commonest, and by how much? Suggest why. How far would you trust your
          ranking if you ran other soups?
        rubric:
          - The plot shows the ash of at least 20 soups
          - Names the commonest objects, with counts or shares that agree with the plot
          - Links being common to being small, or to having many small parents
          - Says that close ranks, or the rare objects, would change with another sample
        explanation: >-
          Blocks and blinkers each make up about three objects in ten, then come beehives and gliders. They are small,
          and many small clusters of cells turn into them. Twenty soups cannot tell blocks from blinkers, and say
          almost nothing of the objects that turn up once.

      - prose: |
          ## 2. Read a pattern’s file

          Patterns are passed round as *RLE*, which lists the cells row by row from the top left corner, where `x` and
          `y` are 0. `y` grows downwards.

          - `o` is a live cell, `b` is a dead one, and `$` ends a row.
          - A number before any of the three repeats it.
          - `!` ends the pattern, and whatever follows means nothing.
          - Lines that begin with `#` are comments, and the line that begins with `x` gives the size. Skip them.
          - The pattern may run over several lines.

          Write the parser yourself, without the one in `Life`. It gives the live cells as a list of `x, y` pairs, in any
          order.
      - id: parser
        title: Parse RLE
        weight: 4
        starter:
          python: |
            def parse(text):
                # Return a list, such as [(0, 0), (1, 0)].
                pass
          javascript: |
            function parse(text) {
              // Return an array, such as [[0, 0], [1, 0]].
            }
        solution:
          python: |
            import re

            def parse(text):
                body = ''.join(line for line in text.splitlines() if not line.startswith(('#', 'x')))
                cells, x, y = [], 0, 0
                for digits, tag in re.findall(r'(\d*)([bo$])', body.split('!')[0]):
                    count = int(digits or 1)
                    if tag == 'o':
                        cells += [(x + step, y) for step in range(count)]
                    x, y = (0, y + count) if tag == '$' else (x + count, y)
                return cells
          javascript: |
            function parse(text) {
              const body = text.split('\n').filter((line) => !/^[#x]/.test(line)).join('');
              const cells = [];
              let [x, y] = [0, 0];
              for (const [, digits, tag] of body.split('!')[0].matchAll(/(\d*)([bo$])/g)) {
                const count = Number(digits || 1);
                if (tag === 'o') for (let step = 0; step < count; step++) cells.push([x + step, y]);
                [x, y] = tag === '$' ? [0, y + count] : [x + count, y];
              }
              return cells;
            }
        checks:
          - { value: "parse('bo$2bo$3o!')", expect: [[1, 0], [2, 1], [0, 2], [1, 2], [2, 2]], anyOrder: true }
          - { value: 'parse("#N Two bobs\nx = 3, y = 1\nobo!")', expect: [[0, 0], [2, 0]], anyOrder: true }
          - name: a count of two digits
            value: parse('o12b2o!')
            expect: [[0, 0], [13, 0], [14, 0]]
            anyOrder: true
            hidden: true
          - { name: empty rows, value: parse('o3$bo!'), expect: [[0, 0], [1, 3]], anyOrder: true, hidden: true }
          - name: several lines, and words after the end
            value: 'parse("#N Three\n#C Look! No hands\nx = 2, y = 2, rule = B3/S23\n2o$\nbo! good job")'
            expect: [[0, 0], [1, 0], [1, 1]]
            anyOrder: true
            hidden: true
          - name: without the parser in Life
            value:
              python: |
                engine, Life.from_rle = Life.from_rle, None
                try:
                    found = list(parse('2bo$2o!'))
                finally:
                    Life.from_rle = engine
                found
              javascript: |
                const engine = Life;
                let found;
                try {
                  globalThis.Life = { ...engine, fromRle: null };
                  found = parse('2bo$2o!');
                } finally {
                  globalThis.Life = engine;
                }
                found;
            expect: [[2, 0], [0, 1], [1, 1]]
            anyOrder: true
            hidden: true

      - prose: |
          ## 3. A long life

          Andrew Trevorrow found *rabbits* in 1986. Its nine cells take a very long time to settle.
      - code:
          python: |
            RABBITS = """#N Rabbits
            x = 7, y = 3, rule = B3/S23
            o3b3o$3o2bo$bo!"""
          javascript: |
            const RABBITS = `#N Rabbits
            x = 7, y = 3, rule = B3/S23
            o3b3o$3o2bo$bo!`;
      - prose: >-
          Load it with your parser, as a pattern called `rabbits`. Make `history`, the list of its populations in
          generations 0, 1000, 2000 and so on up to 20,000, and plot it. `pattern.step(1000)` gives a pattern 1000
          generations on.
      - id: rabbits
        title: Run the rabbits
        weight: 2
        starter:
          python: |
            rabbits = None  # Life.from_cells makes a pattern from a list of cells.
            history = []
          javascript: |
            const rabbits = null; // Life.fromCells makes a pattern from an array of cells.
            const history = [];
        solution:
          python: |
            rabbits = Life.from_cells(parse(RABBITS))
            history, now = [rabbits.population], rabbits
            for _ in range(20):
                now = now.step(1000)
                history.append(now.population)
            plot(history, x_label='Thousands of generations', y_label='Population')
          javascript: |
            const rabbits = Life.fromCells(parse(RABBITS));
            const history = [rabbits.population];
            for (let now = rabbits; history.length <= 20; ) {
              now = now.step(1000);
              history.push(now.population);
            }
            plot(history, { xLabel: 'Thousands of generations', yLabel: 'Population' });
        checks:
          - { value: "history[0]", expect: 9 }
          - { value: "history[20]", expect: 1744 }
          - { name: the whole history, value: history, hidden: true }

      - prose: |
          ## 4. A pattern that copies itself

          *HighLife* is Life with one more way to be born: a dead cell comes alive with 3 **or 6** live neighbours. A
          live cell still survives with 2 or 3.

          Write `highlife(cells)` yourself, without a pattern’s `step`. It takes a list of live cells, as `x, y` pairs on
          a board with no edges, and gives a list of those that are live one generation later, in any order.
      - id: highlife
        title: Step HighLife
        weight: 3
        starter:
          python: |
            def highlife(cells):
                # Count the neighbours of every cell that has any.
                return cells
          javascript: |
            function highlife(cells) {
              // Count the neighbours of every cell that has any.
              return cells;
            }
        solution:
          python: |
            from collections import Counter

            def highlife(cells):
                live = {(x, y) for x, y in cells}
                counts = Counter((x + dx, y + dy) for x, y in live for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy)
                return [cell for cell, count in counts.items() if count in ((2, 3) if cell in live else (3, 6))]
          javascript: |
            function highlife(cells) {
              const live = new Set(cells.map(String));
              const counts = new Map();
              for (const [x, y] of cells) {
                for (const dx of [-1, 0, 1]) {
                  for (const dy of [-1, 0, 1]) {
                    const key = `${x + dx},${y + dy}`;
                    if (dx || dy) counts.set(key, (counts.get(key) ?? 0) + 1);
                  }
                }
              }
              return [...counts]
                .filter(([key, count]) => count === 3 || count === (live.has(key) ? 2 : 6))
                .map(([key]) => key.split(',').map(Number));
            }
        checks:
          - name: a blinker
            value:
              python: highlife([(0, 0), (1, 0), (2, 0)])
              javascript: highlife([[0, 0], [1, 0], [2, 0]])
            expect: [[1, -1], [1, 0], [1, 1]]
            anyOrder: true
          - name: a birth on six
            value:
              python: highlife([(0, 0), (1, 0), (2, 0), (0, 2), (1, 2), (2, 2)])
              javascript: highlife([[0, 0], [1, 0], [2, 0], [0, 2], [1, 2], [2, 2]])
            expect: [[1, -1], [1, 0], [1, 1], [1, 2], [1, 3]]
            anyOrder: true
          - name: a crowded soup
            value:
              python: highlife(Life.soup(5, density=0.6).to_cells())
              javascript: "highlife(Life.soup(5, { density: 0.6 }).toCells())"
            anyOrder: true
            hidden: true
          - name: a thin soup
            value:
              python: highlife(Life.soup(6, density=0.3).move(-8, -8).to_cells())
              javascript: "highlife(Life.soup(6, { density: 0.3 }).move(-8, -8).toCells())"
            anyOrder: true
            hidden: true
          - name: without a pattern’s step
            value:
              python: |
                engine, Life.Pattern.step = Life.Pattern.step, None
                try:
                    found = list(highlife([(0, 0), (1, 0), (0, 1)]))
                finally:
                    Life.Pattern.step = engine
                found
              javascript: |
                const methods = Object.getPrototypeOf(Life.draw('O'));
                const engine = methods.step;
                let found;
                try {
                  methods.step = null;
                  found = highlife([[0, 0], [1, 0], [0, 1]]);
                } finally {
                  methods.step = engine;
                }
                found;
            expect: [[0, 0], [1, 0], [0, 1], [1, 1]]
            anyOrder: true
            hidden: true
      - prose: >-
          Nathan Thompson found this *replicator* in 1994. The cell below runs it with your function, and counts its
          cells every 12 generations.
      - code:
          python: |
            copies = Life.draw('..OOO .O..O O...O O..O. OOO..').to_cells()
            sizes = []
            for generation in range(97):
                if generation % 12 == 0:
                    sizes.append((generation, len(copies)))
                if generation == 36:
                    show(Life.from_cells(copies).with_rule('B36/S23'), 'After 36 of your steps')
                copies = list(highlife(copies))
            plot(sizes, x_label='Generation', y_label='Population')
          javascript: |
            let copies = Life.draw('..OOO .O..O O...O O..O. OOO..').toCells();
            const sizes = [];
            for (let generation = 0; generation <= 96; generation++) {
              if (generation % 12 === 0) sizes.push([generation, copies.length]);
              if (generation === 36) show(Life.fromCells(copies).withRule('B36/S23'), 'After 36 of your steps');
              copies = highlife(copies);
            }
            plot(sizes, { xLabel: 'Generation', yLabel: 'Population' });
      - id: copies
        title: Explain the copies
        weight: 2
        question: >-
          The replicator has 12 cells. How many copies are there at each point of the plot? Why does their number not
          simply double each time?
        rubric:
          - Reads the numbers of copies from the plot, as 1, 2, 2, 4, 2, 4, 4, 8, 2
          - Says that two copies which would land in one place wipe each other out
        explanation: >-
          There are 1, 2, 2, 4, 2, 4, 4, 8 and 2. Every 12 generations each copy gives way to one on either side of it,
          along a diagonal. Where two would land in one place, neither does, so the copies trace the odd numbers of
          Pascal’s triangle.

      - prose: |
          ## 5. Langton’s ant

          Chris Langton’s ant walks on an endless board of white cells. It starts at 0, 0, facing up, which is towards
          smaller `y`. Each step has three parts:

          1. On a white cell it turns right, and on a black cell left.
          2. It changes the colour of that cell.
          3. It moves forward one cell.

          Write `ant(steps)`. It gives the cells that are black after so many steps, as a list of `x, y` pairs in any
          order.
      - id: ant
        title: Walk the ant
        weight: 4
        starter:
          python: |
            def ant(steps):
                # Keep the black cells, the ant's place and the way that it faces.
                return []
          javascript: |
            function ant(steps) {
              // Keep the black cells, the ant's place and the way that it faces.
              return [];
            }
        solution:
          python: |
            def ant(steps):
                black, x, y, dx, dy = set(), 0, 0, 0, -1
                for _ in range(steps):
                    dx, dy = (dy, -dx) if (x, y) in black else (-dy, dx)
                    black ^= {(x, y)}
                    x, y = x + dx, y + dy
                return list(black)
          javascript: |
            function ant(steps) {
              const black = new Map();
              let [x, y, dx, dy] = [0, 0, 0, -1];
              for (let step = 0; step < steps; step++) {
                const key = `${x},${y}`;
                [dx, dy] = black.has(key) ? [dy, -dx] : [-dy, dx];
                if (!black.delete(key)) black.set(key, [x, y]);
                [x, y] = [x + dx, y + dy];
              }
              return [...black.values()];
            }
        checks:
          - { value: ant(2), expect: [[0, 0], [1, 0]], anyOrder: true }
          - { value: ant(6), expect: [[-1, 0], [1, 0], [0, 1], [1, 1]], anyOrder: true }
          - { name: a short walk, value: ant(387), anyOrder: true, hidden: true }
          - { name: a long walk, value: ant(11000), anyOrder: true, hidden: true }
      - prose: For some 10,000 steps the ant seems to wander. Then look at what it builds.
      - code:
          python: show(Life.from_cells(ant(11000)).to_matrix(), 'The black cells after 11,000 steps')
          javascript: show(Life.fromCells(ant(11000)).toMatrix(), 'The black cells after 11,000 steps');

import { Choice, countOf, formatRun, type RleRun } from 'gliderbook/kit';
import { type JSX, useEffect, useRef } from 'react';
import { boxOfRun, type Reading } from './reading.ts';

interface RunListProps {
  reading: Reading;
  chosen: number;
  onChoose: (index: number) => void;
}

/** The runs to choose from, in a box that scrolls to keep the chosen one in sight. */
export function RunList({ reading: { runs, runsLeftOut }, chosen, onChoose }: RunListProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const [list, chip] = [box.current, box.current?.querySelectorAll('label')[chosen]];
    if (!list || !chip) return;
    // scrollIntoView would move the page as well.
    const lowest = chip.offsetTop + chip.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(chip.offsetTop, Math.max(lowest, list.scrollTop));
  }, [chosen]);

  const options = runs.map((run, value) => ({ value, label: formatRun(run) }));
  return (
    <div ref={box} className="rle-reader-runs">
      <Choice legend="Runs" options={options} value={chosen} onChange={onChoose} />
      {runsLeftOut > 0 && <p className="field-label">and {countOf(runsLeftOut, 'more run')}</p>}
    </div>
  );
}

/** A box round each run. A chosen `$` is drawn as the path of a pen that goes back and down to its next row. */
export function RunOutlines({ runs, chosen }: { runs: readonly RleRun[]; chosen?: RleRun }): JSX.Element {
  return (
    <g>
      {runs.map((run) => (
        <rect key={`${run.x} ${run.y}`} className="rle-reader-run" {...boxOfRun(run)} />
      ))}
      {chosen?.tag === '$' && (
        <path
          className="chosen"
          d={`M${chosen.x} ${chosen.y + 0.5}h.5v.5H-.8V${chosen.y + chosen.count + 0.5}h.7m-.3-.25l.3 .25l-.3 .25`}
        />
      )}
      {chosen && chosen.tag !== '$' && <rect className="chosen" {...boxOfRun(chosen)} />}
    </g>
  );
}

import type { JSX } from 'react';
import { Thumbnail } from '../../simulator/board/thumbnail.tsx';
import { type LessonEntry, standingIn } from '../standing.ts';
import { useProgress } from '../use-progress.ts';

/** Cells along each side of a find's picture. */
const FIND_SIDE = 6;

export function ProgressPanel({ lessons }: { lessons: readonly LessonEntry[] }): JSX.Element {
  const progress = useProgress();
  const standing = standingIn(lessons, progress);
  const finds = Object.entries(progress.finds);
  return (
    <section className="stack" aria-label="Progress">
      <h2>Progress</h2>
      <p>
        {standing?.summary ?? 'No lessons read or exercises solved yet.'}{' '}
        {standing && <a href={standing.next.href}>{standing.invitation}</a>}
      </p>
      {finds.length > 0 && (
        <>
          <h3>Found in the still-life hunt</h3>
          <ul className="work-finds">
            {finds.map(([name, cells]) => (
              <li key={name}>
                <Thumbnail cells={cells} side={FIND_SIDE} />
                {name}
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}

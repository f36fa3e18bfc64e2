import { ExternalLink } from 'lucide-react';
import type { JSX } from 'react';
import type { ListedSlide } from '../../../src/site/lectures.ts';
import { Button } from '../../ui/button.tsx';
import type { OrderEdit } from './open-lecture.ts';

export interface ListedLesson {
  readonly name: string;
  readonly slides: readonly ListedSlide[];
}

interface SlideListProps {
  lessons: readonly ListedLesson[];
  chosen: readonly string[];
  onChange: (edit: OrderEdit) => void;
}

/** Every slide of the course, by lesson, to be ticked. */
export function SlideList({ lessons, chosen, onChange }: SlideListProps): JSX.Element {
  const add = (...keys: string[]): void => onChange((now) => [...new Set([...now, ...keys])]);
  const toggle = (key: string): void =>
    chosen.includes(key) ? onChange((now) => now.filter((each) => each !== key)) : add(key);
  return (
    <div>
      {lessons.map(({ name, slides }) => (
        <details key={name} className="picker-lesson">
          <summary>
            {name}{' '}
            <span className="field-label">
              {slides.filter(({ key }) => chosen.includes(key)).length} of {slides.length}
            </span>
          </summary>
          <ul>
            {slides.map((slide) => (
              <li key={slide.key}>
                <label>
                  <input type="checkbox" checked={chosen.includes(slide.key)} onChange={() => toggle(slide.key)} />
                  {slide.name}
                </label>
                <a
                  className="button"
                  data-icon-only="always"
                  href={slide.href}
                  target="_blank"
                  rel="noreferrer"
                  title="See the slide"
                >
                  <ExternalLink aria-hidden /> See the slide: {slide.name}
                </a>
              </li>
            ))}
          </ul>
          <Button onClick={() => add(...slides.map(({ key }) => key))}>Add the whole lesson</Button>
        </details>
      ))}
    </div>
  );
}

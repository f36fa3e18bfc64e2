import { Refusal } from '../life/errors.ts';
import { fromFragment, toFragment } from './share-link.ts';

/** A lecturer's own choice of slides, in order, each named as `rules/table`. */
export interface PickedLecture {
  readonly title: string;
  readonly slides: readonly string[];
}

const VERSION = 1;
/** Several times the whole course. */
const MAX_SLIDES = 2000;

export function readLecture(data: unknown, version: number): PickedLecture {
  if (version > VERSION) throw new Refusal('This lecture was made by a newer Gliderbook than this site runs.');
  const { title, slides } = Object(data);
  const isList = Array.isArray(slides) && slides.every((key) => typeof key === 'string');
  if (version !== VERSION || typeof title !== 'string' || !isList)
    throw new Refusal('This link does not hold a lecture.');
  return { title, slides: [...new Set<string>(slides)] };
}

export function lectureFragment({ title, slides }: PickedLecture): string {
  return toFragment({ version: VERSION, title, slides });
}

/** Whatever follows the packed part, such as the slide to open at, is passed over. */
export function readLectureFragment(fragment: string): PickedLecture {
  const data = fromFragment(fragment);
  const { version, slides } = Object(data);
  const lecture = readLecture(data, version);
  if (slides.length > MAX_SLIDES) throw new Refusal(`A lecture can have at most ${MAX_SLIDES} slides.`);
  return lecture;
}

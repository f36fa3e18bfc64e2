import { Refusal } from '../../../src/life/errors.ts';
import { type PickedLecture, readLectureFragment } from '../../../src/storage/lecture-link.ts';
import { isShareLink, savedIdIn } from '../../../src/storage/saved-address.ts';
import type { Documents } from '../../../src/storage/store/documents.ts';
import { newId } from '../../../src/storage/store/kind.ts';

/** A change to the running order. It is made again on another tab's order, so it names slides and not places. */
export type OrderEdit = (slides: readonly string[]) => readonly string[];

export interface OpenedLecture {
  /** What it is, or will be, saved under. */
  readonly id: string;
  /** What it holds until it is first changed. Absent for one that is saved. */
  readonly start?: PickedLecture;
  readonly refusal?: string;
}

export const NEW_LECTURE = '#new';
export const NO_LECTURE: PickedLecture = { title: '', slides: [] };

/** Whether an address is that of a saved lecture, or a link to one. */
export function namesLecture(hash: string): boolean {
  return savedIdIn(hash) !== undefined || isShareLink(hash);
}

/** The lecture that an address names. With none named, it is the one last changed, or else a blank one. */
export function lectureAt(hash: string, lectures: Documents<PickedLecture>): OpenedLecture {
  const blank = { id: newId(), start: NO_LECTURE };
  const id = savedIdIn(hash);
  if (id !== undefined) {
    const entry = lectures.entry(id);
    if (entry && (!entry.present || lectures.get(id))) return { id };
    const refusal = entry
      ? 'That lecture is damaged, or from a newer Gliderbook.'
      : 'This address is of a lecture that is not saved in this browser. To pass one on, its owner must press Copy.';
    return { ...blank, refusal };
  }
  if (!isShareLink(hash)) return hash !== NEW_LECTURE && lectures.all[0] ? { id: lectures.all[0].id } : blank;
  try {
    const start = readLectureFragment(hash);
    // Closing a deck leads here by its link, and its owner should find their own lecture and not a copy.
    const own = lectures.all.find(
      ({ value }) => value.title === start.title && `${value.slides}` === `${start.slides}`,
    );
    return own ? { id: own.id } : { ...blank, start };
  } catch (error) {
    if (error instanceof Refusal) return { ...blank, refusal: error.message };
    throw error;
  }
}

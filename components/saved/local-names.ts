import { storageKey } from '../../src/storage/storage-key.ts';

export const RESCUE = 'unsaved:';
const LEFTOVER =
  /^(unsaved:|assignment:|marks:|(progress|code-cells|draft|exercise-in-the-making|lecture-draft|notebooks)$)/;

/** The names under which this course has something in local storage. */
export function localNames(): string[] {
  const prefix = storageKey('');
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
  } catch {
    return [];
  }
}

/** Those that hold work for the store to take in: what a closing page left, and what the first release kept. */
export function leftoverNames(): string[] {
  return localNames().filter((name) => LEFTOVER.test(name));
}

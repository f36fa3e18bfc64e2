import { afterEach, expect, test, vi } from 'vitest';
import { leftoverNames } from '../../components/saved/local-names.ts';
import { storageKey } from '../../src/storage/storage-key.ts';

const visit = (base) => vi.stubEnv('BASE_URL', base);
afterEach(() => vi.unstubAllEnvs().unstubAllGlobals());

test.each(['/life', '/life/'])('a course built for %s has the keys of its path', (base) => {
  visit(base);
  expect(storageKey('documents')).toBe('gliderbook:/life/:documents');
});

test('a course takes in only what its own pages left', () => {
  vi.stubGlobal('localStorage', { 'gliderbook:/:assignment:one': '', 'gliderbook:/life/:notebooks': '' });
  const found = ['/', '/life/', '/life/advanced/'].map((base) => visit(base) && leftoverNames());
  expect(found).toEqual([['assignment:one'], ['notebooks'], []]);
});

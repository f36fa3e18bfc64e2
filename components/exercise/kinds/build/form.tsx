import { defineForm } from '../form.ts';

export const build = defineForm({
  kind: 'build',
  purpose: 'Students start from an empty board, and draw any pattern that meets your requirements.',
  board: { isBlank: () => true },
  usualPrompt: () => 'Build a pattern that meets these requirements.',
  write: () => ({}),
  read: () => ({}),
});

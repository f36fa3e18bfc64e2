import { defineForm } from '../form.ts';

export const text = defineForm({
  kind: 'text',
  purpose: 'Students write a short answer, which you mark.',
  board: { isOptional: true },
  write: () => ({}),
  read: () => ({}),
});

import { boardAnswer } from '../../../../src/exercises/answer.ts';
import { defineForm } from '../form.ts';

export const reverse = defineForm({
  kind: 'reverse',
  purpose:
    'You draw a target, and students find what came before. Draw anything and press Step for one that is sure to have an answer.',
  board: { onStep: (cells) => ({ solution: boardAnswer(cells) }) },
  usualPrompt: () => 'Find a pattern that becomes this one in a single step.',
  write: () => ({}),
  read: () => ({}),
});

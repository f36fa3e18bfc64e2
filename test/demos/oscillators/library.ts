import { oscillatorOf } from '../../../content/demos/oscillators/oscillator.ts';
import { pattern } from '../library.ts';

export const oscillator = (id: string, shape?: 'snug' | 'square') => oscillatorOf(pattern(id), shape);

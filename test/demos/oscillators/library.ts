import { oscillatorOf } from '../../../content/demos/oscillators/oscillator.ts';
import { pattern } from '../library.ts';

export const oscillator = (id: string) => oscillatorOf(pattern(id));

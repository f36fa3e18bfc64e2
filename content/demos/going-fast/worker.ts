import { expose } from 'gliderbook/kit';
import { leap } from './leap.ts';
import { race } from './race.ts';

const engine = { leap, race };

export type EngineWorker = typeof engine;

expose(engine);

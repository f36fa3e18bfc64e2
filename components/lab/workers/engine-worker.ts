import { expose } from 'comlink';
import { LabRunner } from './engine.ts';

expose(new LabRunner());

import { expose } from 'gliderbook/kit';
import { runBoard, runSoup } from './experiments.ts';

const experimenter = { runBoard, runSoup };

export type Experimenter = typeof experimenter;

expose(experimenter);

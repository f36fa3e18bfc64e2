import { expose } from 'gliderbook/kit';
import { searchForParent } from './search.ts';

const searcher = { searchForParent };

export type Searcher = typeof searcher;

expose(searcher);

import credits from 'virtual:gliderbook/credits';
import type { ReactNode } from 'react';
import Markdown, { defaultUrlTransform } from 'react-markdown';
import { withBase } from '../../src/site/with-base.ts';

/** The course's `credits.md`, and the built-in one. */
export function Credits(): ReactNode {
  return <Markdown urlTransform={(url) => withBase(defaultUrlTransform(url))}>{credits}</Markdown>;
}

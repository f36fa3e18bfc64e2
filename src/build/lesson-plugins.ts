import type { CompileOptions } from '@mdx-js/mdx';
import remarkMath from 'remark-math';
import { remarkBoardParts } from './remark-board-parts.ts';
import { remarkCodeCells } from './remark-code-cells.ts';
import { remarkLesson } from './remark-lesson.ts';
import { remarkMedia } from './remark-media.ts';

/** The steps that read a lesson, and can refuse it. The build and the quick check before it take the same ones. */
export function lessonPlugins(courseDir: string): NonNullable<CompileOptions['remarkPlugins']> {
  return [remarkMath, [remarkMedia, { courseDir }], remarkBoardParts, remarkLesson, remarkCodeCells];
}

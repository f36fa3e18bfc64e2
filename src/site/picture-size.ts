import { readFileSync } from 'node:fs';
import { imageMetadata } from 'astro/assets/utils';
import { shown } from '../course/course-files.ts';
import { ContentError } from '../input/content-error.ts';

/** A drawing's units need not be pixels, so a tiny one is enlarged. */
const LEAST_DRAWING_PX = 320;

/** The size at which a picture file is shown, turned as its camera says. `ratio` is width to height. */
export async function pictureSize(file: string, where: string): Promise<{ widthPx: number; ratio: number }> {
  const { width, height, format } = await imageMetadata(readFileSync(file)).catch(() => {
    const mend = /\.svg$/i.test(file) ? 'Give its <svg> a viewBox.' : 'Save it again, as png or jpg.';
    throw new ContentError(where, `the size of ${shown(file)} cannot be read. ${mend}`);
  });
  const scale = format === 'svg' ? Math.max(1, LEAST_DRAWING_PX / Math.max(width, height)) : 1;
  return { widthPx: Math.round(width * scale), ratio: width / height };
}

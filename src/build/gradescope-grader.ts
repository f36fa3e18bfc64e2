import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { ViteDevServer } from 'vite';
import { readLibrary } from '../course/read-course.ts';
import { GRADER_PATH } from '../gradescope/autograder-zip.ts';
import { bundleGrader } from './bundle-grader.ts';

/** The grader that the composer zips with an assignment. It holds no exercise, and no page runs it. */
export async function writeGrader(siteDir: string, courseDir: string): Promise<void> {
  const file = join(siteDir, GRADER_PATH);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, await bundleGrader(readLibrary(courseDir)));
}

export function serveGrader(server: ViteDevServer, courseDir: string): void {
  server.middlewares.use((request, response, next) => {
    if (!request.url?.endsWith(`/${GRADER_PATH}`)) return next();
    bundleGrader(readLibrary(courseDir)).then(
      (grader) => response.setHeader('Content-Type', 'text/javascript').end(grader),
      next,
    );
  });
}

import { cpSync, mkdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unescape as decode } from 'node:querystring';
import type { ViteDevServer } from 'vite';
import { fileAt, publicPaths } from '../course/published-files.ts';
import { type BuiltPage, linksOn } from './built-pages.ts';

/** Copies `public/` into a built site, and any other file of the course that a page uses. Gives their paths there. */
export function publishFiles(siteDir: string, pages: readonly BuiltPage[], base: string, courseDir: string): string[] {
  const used = pages.flatMap(linksOn).filter((href) => href.startsWith(base));
  const paths = new Set([...publicPaths(courseDir), ...[...new Set(used)].map((href) => sitePathOf(href, base))]);
  return [...paths].filter((path) => {
    const file = fileAt(courseDir, path);
    if (!file) return false;
    mkdirSync(dirname(join(siteDir, path)), { recursive: true });
    cpSync(file, join(siteDir, path), { dereference: true });
    return true;
  });
}

/** Under `serve`, hands a request for such a file to Vite's own file server, which can send part of a film. */
export function serveFiles(server: ViteDevServer, courseDir: string): void {
  server.middlewares.use((request, _response, next) => {
    const path = sitePathOf(request.url ?? '/', '/');
    const file = fileAt(courseDir, path) ?? fileAt(courseDir, `${path}/index.html`);
    if (file) request.url = encodeURI(`/@fs/${realpathSync(file).replaceAll('\\', '/').replace(/^\//, '')}`);
    next();
  });
}

const sitePathOf = (href: string, base: string): string => decode(href.slice(base.length - 1).replace(/[?#].*/, ''));

import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { parseHTML } from 'linkedom';
import { readSceneTag, type SceneTag } from '../course/scene-tag.ts';
import type { SiteMap } from './dead-links.ts';

export interface BuiltSite {
  /** Every file, by its path from the site's root, such as `/lessons/rules/index.html`. */
  readonly files: readonly string[];
  readonly pages: readonly BuiltPage[];
}

export interface BuiltPage {
  /** Such as `/lessons/rules/`. */
  readonly route: string;
  readonly document: Document;
}

export interface BuiltDemo {
  readonly id: string;
  /** The tag that made it, such as `Simulator`. */
  readonly tag: string;
  /** How each of its boards begins. */
  readonly scenes: readonly SceneTag[];
}

export function readBuiltSite(siteDir: string): BuiltSite {
  const files = readdirSync(siteDir, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(siteDir, path)).isFile())
    .map((path) => `/${path.replaceAll(sep, '/')}`);
  const pages = files
    .filter((file) => file.endsWith('.html'))
    .map((file) => ({
      route: file.replace(/index\.html$/, ''),
      document: parseHTML(readFileSync(join(siteDir, file), 'utf8')).document,
    }));
  return { files, pages };
}

/** Finds demos in what was built, and not in a list, so that a new one cannot go unchecked. */
export function demosOn({ document }: BuiltPage): BuiltDemo[] {
  return [...document.querySelectorAll<HTMLElement>('[data-demo]')].map((figure) => ({
    id: figure.id,
    tag: figure.dataset.demo ?? '',
    scenes: [...figure.querySelectorAll<HTMLElement>('[data-scene]')].map((board) =>
      readSceneTag(board.dataset.scene ?? ''),
    ),
  }));
}

/** Each address that a page links to or loads, as it is written there. */
export function linksOn({ document }: BuiltPage): string[] {
  return [...document.querySelectorAll('a, link, img, video, track')].flatMap((element) =>
    ['href', 'src', 'poster'].flatMap((name) => element.getAttribute(name) ?? []),
  );
}

export function mapOf({ files, pages }: BuiltSite): SiteMap {
  return new Map<string, string[] | undefined>([
    ...files.map((file) => [file.replace(/\/index\.html$/, '/'), undefined] as [string, undefined]),
    ...pages.map(({ route, document }): [string, string[]] => [
      route,
      [...document.querySelectorAll('[id]')].map(({ id }) => id),
    ]),
  ]);
}

export function lessonSlugOf({ route }: BuiltPage): string | undefined {
  return /^\/lessons\/([^/]+)\/$/.exec(route)?.[1];
}

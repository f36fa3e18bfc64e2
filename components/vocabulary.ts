import files from 'virtual:gliderbook/demos';
import { ContentError, suggest } from '../src/input/content-error.ts';
import type { Lesson } from '../src/site/lessons.ts';
import * as general from './index.ts';

const demos = files.filter(({ isDemo }) => isDemo);

/** The tags to render a lesson with. Whichever page renders it first refuses one that is not among them. */
export function vocabularyFor({ outline }: Lesson): typeof general {
  for (const { name, where } of outline.tags) {
    const demo = demos.find(({ tag }) => tag === name);
    if (demo && name in general) {
      throw new ContentError(demo.file, `<${name}> is a tag of Gliderbook's own. Give this file another name.`);
    }
    if (!demo && !(name in general)) throw new ContentError(where, `unknown tag <${name}>. ${mendFor(name)}`);
  }
  return { ...Object.fromEntries(demos.map(({ tag, figure }) => [tag, figure])), ...general };
}

function mendFor(name: string): string {
  const helper = files.findLast(({ tag }) => tag === name);
  if (helper) return `${helper.file} has no default export. Write \`export default\` before its component.`;
  const file = `demos/${name.replace(/(?<!^)[A-Z]/g, '-$&').toLowerCase()}.tsx`;
  return suggest(name, [...Object.keys(general), ...demos.map(({ tag }) => tag)], `If it is a demo, write ${file}.`);
}

import type { SlidePlan } from '../site/lesson-data.ts';
import { attributeOf, isFigure, isStatement, propOf, setProp, type Tag, tagsIn } from './lesson-tags.ts';

const EXHIBITS = ['table', 'math', 'code'];

/** A lesson's deck, from all its tags. Each `<Ask>` is told the id of its slide. */
export function planSlides(tags: readonly Tag[]): SlidePlan[] {
  const inSections = new Set(tags.filter(({ name }) => name === 'Section').flatMap(tagsIn));
  const figures = tags.filter(isFigure).map(idOf);
  const [first] = tags.filter((tag) => tag.name === 'Section' || isFigure(tag));
  const opening = first && isFigure(first) ? first : undefined;
  const rest = tags.flatMap((tag): SlidePlan[] => {
    if (tag.name === 'Section') return slidesOf(tag, figures);
    if (tag === opening || inSections.has(tag)) return [];
    return isFigure(tag) ? [{ id: idOf(tag), kind: 'figure', figure: idOf(tag) }] : textSlideOf(tag);
  });
  return [{ id: 'title', kind: 'title', figure: opening && idOf(opening) }, ...rest, { id: 'recap', kind: 'recap' }];
}

/** A slide for each figure, question, statement and exercise, in the order written. The key points go beside one of the figures. */
function slidesOf(section: Tag, figures: readonly string[]): SlidePlan[] {
  const from = { section: idOf(section), headline: propOf(section, 'headline') };
  const tags = tagsIn(section);
  const own = tags.filter(isFigure).map(idOf);
  const named = (name: string, prop: string): string | undefined =>
    tags.flatMap((tag) => (tag.name === name && propOf(tag, prop)) || []).find((id) => figures.includes(id));
  const exhibit = section.children.some(({ type }) => EXHIBITS.includes(type)) ? from.section : undefined;
  const main = named('KeyPoints', 'figure') ?? own[0] ?? exhibit ?? named('Ref', 'to');
  const points: SlidePlan = { ...from, id: from.section, kind: 'points', figure: main };

  const slides: SlidePlan[] = [];
  let [figure, asked] = [own[0] ?? main, 0];
  for (const tag of tags) {
    if (isFigure(tag)) {
      figure = idOf(tag);
      slides.push(figure === main ? points : { ...from, id: figure, kind: 'figure', figure });
    } else if (tag.name === 'Ask' && !attributeOf(tag, 'noSlide')) {
      const id = `${from.section}--question${++asked > 1 ? `-${asked}` : ''}`;
      setProp(tag, 'slide', id);
      const question = propOf(tag, 'question');
      slides.push({ ...from, id, kind: 'question', question, figure: propOf(tag, 'figure') ?? figure });
    } else slides.push(...textSlideOf(tag).map((slide) => ({ ...from, ...slide })));
  }
  if (slides.includes(points)) return slides;
  // Key points open a section, unless they sum up its statements.
  return tags.some(isStatement) ? [...slides, points] : [points, ...slides];
}

/** For a statement or an exercise. It has the slide to itself, unless it names a figure. */
function textSlideOf(tag: Tag): SlidePlan[] {
  if (!(isStatement(tag) || tag.name === 'Exercise') || attributeOf(tag, 'noSlide')) return [];
  const [id, name] = isStatement(tag) ? [idOf(tag), propOf(tag, 'heading')] : [`exercise--${idOf(tag)}`, 'Exercise'];
  return [{ id, kind: 'text', name, figure: propOf(tag, 'figure') }];
}

function idOf(tag: Tag): string {
  return propOf(tag, 'id') as string;
}

import { fitSlide, type Layout, refitFigure } from '../fit/fit.ts';
import { watchFigure } from '../fit/watch.ts';
import { takeScripts, wakePromptly } from './needs.ts';
import { element, type Slide } from './slide.ts';

/** A slide is laid out at no less than this, and then scaled to the window. */
const LEAST = { widthPx: 1024, heightPx: 720 };
/** On an upright phone that would be too small to read, so a slide there is a page that scrolls. */
const UPRIGHT_PHONE = '(width < 44rem) and (orientation: portrait)';

/** What the room sees. An island enters the page when first shown, and then stays, hidden, with its state. */
export class Screen {
  readonly #slide: HTMLElement;
  readonly #frames = new Map<HTMLTemplateElement, HTMLElement>();
  #shown?: { words: HTMLElement; frame: HTMLElement };
  #layout?: Layout;

  constructor(slide: HTMLElement, slides: readonly Slide[]) {
    this.#slide = slide;
    // A figure that is not an island, such as a code cell, must be in the page before the script that looks for it.
    for (const figure of new Set(slides.map((each) => each.figure))) {
      if (!figure.content.querySelector('astro-island')) this.#add(figure).hidden = true;
    }
    addEventListener('resize', () => this.#fit());
    document.fonts.addEventListener('loadingdone', () => this.#fit());
  }

  show({ key, words, figure, source }: Slide): void {
    if (this.#shown?.words === words) return;
    const frame = this.#frames.get(figure) ?? this.#add(figure);
    takeScripts(source);
    if (this.#shown?.frame !== frame) this.#shown?.frame.querySelector('video')?.pause();
    this.#shown?.words.remove();
    this.#slide.prepend(words);
    this.#slide.dataset.slide = key;
    for (const each of this.#frames.values()) each.hidden = each !== frame;
    this.#shown = { words, frame };
    this.#fit();
    scrollTo(0, 0);
  }

  /** Presses the demo's first button that has one of these names. A video is played or paused. */
  press(...names: string[]): void {
    const video = names.includes('Play') && this.#shown?.frame.querySelector('video');
    if (video) void (video.paused ? video.play() : video.pause());
    const buttons = [...(this.#shown?.frame.querySelectorAll('button') ?? [])];
    buttons.find(({ textContent }) => names.includes(textContent.trim()))?.click();
  }

  /** A copy of a figure as it is now, or as it begins. */
  copyOf(figure: HTMLTemplateElement): string {
    return (this.#frames.get(figure)?.firstElementChild ?? figure).innerHTML;
  }

  #add(figure: HTMLTemplateElement): HTMLElement {
    const frame = element('slide-figure', element('slide-fitted', document.importNode(figure.content, true)));
    wakePromptly(frame);
    this.#slide.append(frame);
    this.#frames.set(figure, frame);
    watchFigure(frame, () => this.#layout && refitFigure(frame, this.#layout));
    return frame;
  }

  #fit(): void {
    const scrolls = matchMedia(UPRIGHT_PHONE).matches;
    const scale = Math.min(innerWidth / LEAST.widthPx, innerHeight / LEAST.heightPx);
    this.#slide.classList.toggle('slide-fixed', !scrolls);
    this.#slide.style.setProperty('--slide-scale', String(scale));
    this.#layout = this.#shown && !scrolls ? fitSlide(this.#slide, this.#shown.frame) : undefined;
  }
}

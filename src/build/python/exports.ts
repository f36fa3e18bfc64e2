import { C_FUNCTIONS } from '../../sandbox/python/kit.ts';
import { encoded, SECTION, withSections } from './wasm.ts';

const FUNCTION = 0;
/** Emscripten declares a variable for each export, and then sets it so. Neither is a use. */
const SETTING = /([\w$]+)=Module\["\1"\]=wasmExports\["[\w$]+"\]/g;

/**
 * Pyodide exports some 7,000 functions for packages to link against, and each new interpreter spends about a third of its
 * start on them. This leaves only those that `script`, its JavaScript, or we ourselves call.
 */
export function withoutLinking(wasm: Uint8Array, script: string): Uint8Array {
  const mentions = new Map<string, number>();
  for (const word of script.replace(SETTING, '').match(/[\w$]+/g) ?? [])
    mentions.set(word, (mentions.get(word) ?? 0) + 1);
  const isUsed = (name: string): boolean =>
    mentions.has(name) || (mentions.get(`_${name}`) ?? 0) > 1 || C_FUNCTIONS.some((each) => each === name);
  return withSections(wasm, (id, section, count) => {
    if (id !== SECTION.exports) return section.bytes;
    const kept = Array.from({ length: count }).flatMap(() => {
      const [start, name, kind] = [section.at, Buffer.from(section.sized()).toString(), section.byte()];
      section.number();
      return kind !== FUNCTION || isUsed(name) ? [section.bytes.subarray(start, section.at)] : [];
    });
    return Buffer.concat([Buffer.from(encoded(kept.length)), ...kept]);
  });
}

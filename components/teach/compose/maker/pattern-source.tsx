import catalogue from 'virtual:gliderbook/catalogue';
import { type JSX, useState } from 'react';
import { Refusal } from '../../../../src/life/errors.ts';
import { parseRleBody } from '../../../../src/life/formats/rle.ts';
import type { Pattern } from '../../../../src/life/pattern.ts';
import { formatRule, type Rule, sameRule } from '../../../../src/life/rule.ts';
import { capitalised } from '../../../../src/words/numbers.ts';
import { Button } from '../../../ui/button.tsx';
import { Select, TextArea } from '../../../ui/fields.tsx';
import { readPasted } from './read-pasted.ts';

/** The catalogue's objects, for a menu. */
export const OBJECT_OPTIONS = catalogue
  .map(({ name }) => ({ value: name, label: capitalised(name) }))
  .sort((a, b) => a.label.localeCompare(b.label, 'en'));

interface PatternSourceProps {
  /** The rule that the pattern will run by. A pasted one that names another gets a remark. */
  rule: Rule;
  /** May refuse the pattern, and the reason is shown. */
  onPattern: (shape: Pattern) => void;
}

/** Saves drawing by hand: a named object, or a pattern pasted in any format. */
export function PatternSource({ rule, onPattern }: PatternSourceProps): JSX.Element {
  const [name, setName] = useState('glider');
  const [pasted, setPasted] = useState('');
  const [remark, setRemark] = useState<string>();
  const object = catalogue.find((each) => each.name === name) ?? catalogue[0];

  const attempt = async (stamp: () => Promise<string | undefined> | undefined): Promise<void> => {
    try {
      setRemark(await stamp());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setRemark(error.message);
    }
  };
  const stampPasted = async (): Promise<string | undefined> => {
    const { shape, world, statesRule, caveat } = await readPasted(pasted);
    onPattern(shape);
    if (!statesRule || sameRule(world.rule, rule)) return caveat;
    return `That pattern is for ${formatRule(world.rule)}, and here it runs by ${formatRule(rule)}. ${caveat ?? ''}`;
  };

  return (
    <>
      {object && (
        <div className="compose-fields">
          <Select label="A known object" options={OBJECT_OPTIONS} value={object.name} onChange={setName} />
          <Button onClick={() => attempt(() => void onPattern(parseRleBody(object.rle)))}>Stamp it</Button>
        </div>
      )}
      <details className="disclosure">
        <summary>Paste a pattern from LifeWiki or Golly</summary>
        <div className="stack">
          <TextArea
            label="Pattern, in RLE or any other format"
            value={pasted}
            spellCheck={false}
            onChange={setPasted}
          />
          <div className="button-group">
            <Button unavailable={!pasted.trim()} onClick={() => attempt(stampPasted)}>
              Stamp the pattern
            </Button>
          </div>
        </div>
      </details>
      {remark && (
        <p className="warning" role="alert">
          {remark}
        </p>
      )}
    </>
  );
}

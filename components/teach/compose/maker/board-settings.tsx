import type { JSX } from 'react';
import { MAX_BOARD_SIDE } from '../../../../src/exercises/kinds/fields.ts';
import { formatRule, parseRule } from '../../../../src/life/rule.ts';
import { EDGE_NAMES } from '../../../../src/words/board.ts';
import { RuleSwitches } from '../../../simulator/rule-switches.tsx';
import { NeededNumber, Select } from '../../../ui/fields.tsx';
import { type FormProps, hasSetting } from './form.ts';

const EDGE_OPTIONS = (['plane', 'wrap', 'dead'] as const).map((value) => ({ value, label: EDGE_NAMES[value] }));
const SIDE = { min: 3, max: MAX_BOARD_SIDE };

/** The board's size and, for the kinds that have a say in them, its edges and rule. */
export function BoardSettings({ form, onChange }: FormProps): JSX.Element {
  return (
    <>
      <div className="compose-fields">
        <NeededNumber label="Columns" value={form.columns} {...SIDE} onChange={(columns) => onChange({ columns })} />
        <NeededNumber label="Rows" value={form.rows} {...SIDE} onChange={(rows) => onChange({ rows })} />
        {hasSetting(form, 'edges') && (
          <Select label="Edges" options={EDGE_OPTIONS} value={form.edges} onChange={(edges) => onChange({ edges })} />
        )}
      </div>
      {hasSetting(form, 'rule') && (
        <details className="disclosure maker-rule">
          <summary>Change the rule, which is {form.rule}</summary>
          <RuleSwitches rule={parseRule(form.rule)} onChange={(rule) => onChange({ rule: formatRule(rule) })} />
        </details>
      )}
    </>
  );
}

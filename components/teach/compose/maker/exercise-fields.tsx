import type { JSX, ReactNode } from 'react';
import type { AssignmentItem } from '../../../../src/exercises/assignment.ts';
import { KIND_LABELS } from '../../../../src/exercises/describe.ts';
import { Choice } from '../../../ui/choice.tsx';
import { Field } from '../../../ui/field.tsx';
import { Switch, TextArea } from '../../../ui/fields.tsx';
import { BoardDesigner } from './board-designer.tsx';
import { BoardSettings } from './board-settings.tsx';
import {
  canTurn,
  FORM_KINDS,
  type Form,
  type FormProps,
  hasBoard,
  hasRequirements,
  isDrawn,
  isSolvedByHand,
} from './form.ts';
import { KindFields } from './kind-fields.tsx';
import { OwnSolution } from './own-solution.tsx';
import { RequirementFields } from './requirement-fields.tsx';
import { usualPrompt } from './write-exercise.ts';

const PURPOSES: Record<Form['kind'], string> = {
  predict: 'You draw a board, and students draw what it becomes.',
  classify: 'You draw a pattern, and students give its kind, period or speed. The engine works out the answer.',
  build: 'Students start from an empty board, and draw any pattern that meets your requirements.',
  complete: 'You draw a board, and students reach your goal by changing a few cells. Try a pulsar with a cell missing.',
  collide: 'Students place gliders so that the crash meets your goal. You may draw something for them to hit.',
  reverse:
    'You draw a target, and students find what came before. Draw anything and press Step for one that is sure to have an answer.',
  rule: 'You draw a start and set a secret rule. Students see what happens next, and work out the rule.',
  choice: 'Students choose one of your options.',
  text: 'Students write a short answer, which you mark.',
};

const KIND_OPTIONS = FORM_KINDS.map((value) => ({ value, label: KIND_LABELS[value] }));

interface ExerciseFieldsProps extends FormProps {
  /** What the form makes, once it makes an exercise. */
  item?: AssignmentItem;
  kindIsFixed: boolean;
}

/** The parts of the form that its kind needs, in the order in which they are best filled in. */
export function ExerciseFields({ item, kindIsFixed, ...parts }: ExerciseFieldsProps): JSX.Element {
  const { form, onChange } = parts;
  return (
    <>
      {!kindIsFixed && (
        <Choice
          legend="Kind of exercise"
          quiet
          options={KIND_OPTIONS}
          value={form.kind}
          onChange={(kind) => onChange({ kind, solution: undefined })}
        />
      )}
      {!kindIsFixed && (
        <p className="field-label">
          For a code exercise, pick one from the bank, or write your own in the assignment’s YAML file and open that.
        </p>
      )}
      <p>{PURPOSES[form.kind]}</p>
      <Field
        label="Title of the exercise"
        placeholder={KIND_LABELS[form.kind]}
        value={form.title}
        onChange={(title) => onChange({ title })}
      />
      <TextArea
        label="Question"
        placeholder={usualPrompt(form)}
        value={form.prompt}
        onChange={(prompt) => onChange({ prompt })}
      />
      {(form.kind === 'choice' || form.kind === 'text') && (
        <Switch on={form.showsBoard} onChange={(showsBoard) => onChange({ showsBoard })}>
          Show a board with the question
        </Switch>
      )}
      {hasBoard(form) && (
        <Part title="The board">
          {isDrawn(form) ? <BoardDesigner key={form.kind} {...parts} /> : <BoardSettings {...parts} />}
          {canTurn(form) && (
            <Switch on={form.turn} onChange={(turn) => onChange({ turn })}>
              Turn or mirror it for each student
            </Switch>
          )}
          {canTurn(form) && form.turn && (
            <p className="field-label">
              There are eight ways round, or fewer if the board is symmetrical. Keep “left” and “top” out of your words.
            </p>
          )}
        </Part>
      )}
      {form.kind !== 'reverse' && form.kind !== 'text' && (
        <Part title={hasRequirements(form) ? 'The goal' : 'What is asked'}>
          <KindFields key={form.kind} {...parts} />
          {hasRequirements(form) && (
            <>
              <p className="field-label">An answer must meet all that you fill in. Leave the rest blank.</p>
              <RequirementFields require={form.require} onChange={(require) => onChange({ require })} />
            </>
          )}
        </Part>
      )}
      {isSolvedByHand(form) && (
        <Part title="Your solution (optional)">
          <OwnSolution {...parts} item={item} />
        </Part>
      )}
      <Part title="Hints and notes (optional)">
        <TextArea
          label="Hints for students, one to a line, gentlest first"
          value={form.hints}
          onChange={(hints) => onChange({ hints })}
        />
        <TextArea
          label="Explanation, which stays out of the link"
          value={form.explanation}
          onChange={(explanation) => onChange({ explanation })}
        />
      </Part>
    </>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): JSX.Element {
  return (
    <div className="compose-panel stack">
      <h4 className="eyebrow">{title}</h4>
      {children}
    </div>
  );
}

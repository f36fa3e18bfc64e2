import type { JSX, ReactNode } from 'react';
import type { AssignmentItem } from '../../../../src/exercises/assignment.ts';
import { kindOf, takes } from '../../../../src/exercises/kinds/index.ts';
import { Choice } from '../../../ui/choice.tsx';
import { Field } from '../../../ui/field.tsx';
import { Switch, TextArea } from '../../../ui/fields.tsx';
import { BoardDesigner } from './board-designer.tsx';
import { BoardSettings } from './board-settings.tsx';
import { canTurn, FORM_KINDS, type FormProps, hasBoard, isDrawn, isSolvedByHand, kindFormOf } from './form.ts';
import { OwnSolution } from './own-solution.tsx';
import { RequirementFields } from './requirement-fields.tsx';
import { usualPrompt } from './write-exercise.ts';

const KIND_OPTIONS = FORM_KINDS.map((kind) => ({ value: kind, label: kindOf({ kind }).label }));

interface ExerciseFieldsProps extends FormProps {
  /** What the form makes, once it makes an exercise. */
  item?: AssignmentItem;
  kindIsFixed: boolean;
}

/** The parts of the form that its kind needs, in the order in which they are best filled in. */
export function ExerciseFields({ item, kindIsFixed, ...parts }: ExerciseFieldsProps): JSX.Element {
  const { form, onChange } = parts;
  const { purpose, board, Fields } = kindFormOf(form);
  const hasGoal = takes(form, 'require');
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
      <p>{purpose}</p>
      <Field
        label="Title of the exercise"
        placeholder={kindOf(form).label}
        value={form.title}
        onChange={(title) => onChange({ title })}
      />
      <TextArea
        label="Question"
        placeholder={usualPrompt(form)}
        value={form.prompt}
        onChange={(prompt) => onChange({ prompt })}
      />
      {board?.isOptional && (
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
      {(Fields || hasGoal) && (
        <Part title={hasGoal ? 'The goal' : 'What is asked'}>
          {Fields && <Fields {...parts} />}
          {hasGoal && (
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

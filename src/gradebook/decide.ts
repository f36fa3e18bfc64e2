import { parseOrRefuse } from '../input/content-error.ts';
import { type AnswerKey, type Decisions, handMarkSchema, ownerOf } from './decisions.ts';
import { fingerprintOf } from './fingerprint.ts';
import { withKey } from './marking/answer-key.ts';
import type { MarkedAnswer } from './marking/marking.ts';
import type { MatchedStudent } from './matching/matching.ts';

type Student = Pick<MatchedStudent, 'key' | 'aliases' | 'work'>;

export type Decision =
  /** Gives a hand-in, by its key, to a student, by theirs. Null sets the file aside. */
  | { kind: 'match'; handIn: string; student: string | null; ids?: readonly string[]; name?: string }
  | { kind: 'unmatch'; handIn: string }
  /** Says which of a student's hand-ins counts. */
  | { kind: 'count'; student: { readonly handIns: readonly { readonly key: string }[] }; handIn: string }
  /** Marks a written answer, or overrides any other. The score is in points. Without one, it only comments. */
  | {
      kind: 'mark';
      student: Student;
      answer: Pick<MarkedAnswer, 'id' | 'answer' | 'points'> & { result: Pick<MarkedAnswer['result'], 'credit'> };
      score?: number;
      comment?: string;
    }
  | { kind: 'unmark'; student: Student; exercise: string }
  | { kind: 'drop' | 'credit'; exercise: string; on: boolean }
  | { kind: 'accept'; exercise: string; revision: string; on: boolean }
  /** Says which version of the assignment the class is marked under from now on. */
  | { kind: 'key'; key: AnswerKey };

/** The decisions with one more. It replaces any that it contradicts. */
export function decide(decisions: Decisions, decision: Decision): Decisions {
  switch (decision.kind) {
    case 'match':
    case 'unmatch': {
      const matches = decisions.matches.filter(({ handIn }) => handIn !== decision.handIn);
      if (decision.kind === 'match') {
        const { handIn, student, ids, name } = decision;
        matches.push({ handIn, student, ids: ids && [...ids], name });
      }
      return { ...decisions, matches };
    }
    case 'count': {
      const keys = decision.student.handIns.map(({ key }) => key);
      const choice = { handIn: decision.handIn, over: keys.filter((key) => key !== decision.handIn) };
      return { ...decisions, counted: [...decisions.counted.filter(({ handIn }) => !keys.includes(handIn)), choice] };
    }
    case 'mark': {
      const { student, answer, score, comment } = decision;
      const fields = {
        student: student.key,
        work: student.work,
        exercise: answer.id,
        answer: fingerprintOf(answer.answer),
      };
      const given = { score, outOf: answer.points, checker: answer.result.credit, comment };
      const mark = parseOrRefuse(handMarkSchema, { ...fields, ...given }, answer.id);
      const { marks } = decide(decisions, { kind: 'unmark', student, exercise: answer.id });
      return { ...decisions, marks: score === undefined && !comment?.trim() ? marks : [...marks, mark] };
    }
    case 'unmark': {
      const marks = decisions.marks.filter(
        (mark) => mark.exercise !== decision.exercise || !decision.student.aliases.includes(ownerOf(mark)),
      );
      return { ...decisions, marks };
    }
    case 'drop':
    case 'credit': {
      const field = decision.kind === 'drop' ? 'dropped' : 'credited';
      const others = decisions[field].filter((id) => id !== decision.exercise);
      return { ...decisions, [field]: decision.on ? [...others, decision.exercise] : others };
    }
    case 'key':
      return { ...decisions, keys: withKey(decisions.keys, decision.key) };
    case 'accept': {
      const { exercise, revision, on } = decision;
      const others = decisions.accepted.filter((each) => each.exercise !== exercise || each.revision !== revision);
      return { ...decisions, accepted: on ? [...others, { exercise, revision }] : others };
    }
  }
}

import type { Assignment } from '../../src/exercises/assignment.ts';
import { foldId } from '../../src/exercises/seed.ts';
import { type Details, hasAnswers, type StudentWork, withGapsFilled } from '../../src/storage/assignment-work.ts';
import { type Answers, answersId } from '../../src/storage/kinds/answers.ts';
import type { Documents } from '../../src/storage/store/documents.ts';
import { newId } from '../../src/storage/store/kind.ts';

/** An open assignment, and the work on it that this browser holds: a document for each student. */
export class LocalAnswers {
  readonly assignment: Assignment;
  readonly documents: Documents<Answers>;
  readonly #fragment: string;

  /** The documents must be loaded. */
  constructor(assignment: Assignment, fragment: string, documents: Documents<Answers>) {
    this.assignment = assignment;
    this.documents = documents;
    this.#fragment = fragment;
  }

  get students(): StudentWork[] {
    return this.documents.all.flatMap(({ id, value: { student } }) => (id === this.idOf(student.id) ? student : []));
  }

  /** The id of a student's document. */
  idOf(studentId: string): string {
    return answersId(this.assignment.id, studentId);
  }

  studentWithId(id: string): StudentWork | undefined {
    return this.documents.get(this.idOf(id))?.student;
  }

  /**
   * The work that a tab had open. The key finds it after its id was corrected, and the id after a version from another
   * device, with another key, was brought back.
   */
  find({ key, id }: Pick<StudentWork, 'key' | 'id'>): StudentWork | undefined {
    const underId = this.studentWithId(id);
    return underId?.key === key ? underId : (this.students.find((student) => student.key === key) ?? underId);
  }

  /** With a `why`, the work as it was is kept as an earlier version. */
  change(student: StudentWork, change: (now: StudentWork) => StudentWork, why?: string): void {
    const [title, fragment] = [this.assignment.title, this.#fragment];
    const edit = (now: Answers | undefined): Answers => {
      const changed = change(now?.student ?? student);
      return changed === now?.student && fragment === now.fragment ? now : { title, fragment, student: changed };
    };
    if (why) this.documents.replace(this.idOf(student.id), why, edit);
    else this.documents.update(this.idOf(student.id), edit);
  }

  /** The student with this id, who is added if they are new here. Work that has answers keeps its details as first typed. */
  admit({ id, name }: Details): StudentWork {
    this.change({ key: newId(), id, name, attempts: [] }, (now) => (hasAnswers(now) ? now : { ...now, id, name }));
    return this.studentWithId(id) as StudentWork;
  }

  /** A new id moves the work to that id's document. It overwrites no answer there, and the old one can be brought back. */
  correct(student: StudentWork, { id, name }: Details): StudentWork {
    if (foldId(id) === foldId(student.id)) this.change(student, (now) => ({ ...now, id, name }));
    else {
      const [moved, old] = [{ ...student, id, name }, this.idOf(student.id)];
      this.change(moved, (there) => (hasAnswers(there) ? withGapsFilled(there, moved) : moved));
      if (hasAnswers(student) || this.documents.entry(old)?.earlier.length)
        this.documents.remove(old, `Before the id was corrected to ${id}`);
      else this.documents.erase(old);
    }
    return this.studentWithId(id) as StudentWork;
  }
}

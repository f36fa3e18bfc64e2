import type { Command } from 'commander';
import type { GradeOptions } from './grade.ts';

export function addGradeCommand(program: Command): void {
  program
    .command('grade')
    .description('mark submissions, and write a file to import into the gradebook')
    .argument('<assignment>', "the instructor's YAML file, or - for standard input")
    .argument('<submissions...>', "files, folders or the LMS's zips")
    .option('--gradebook <file>', "the LMS's export, or a roster, as CSV")
    .option('--column <name>', 'the column to fill (default: the one named after the assignment)')
    .option('--marks <file>', 'decisions saved from the marking page')
    .option('--course <dir>', 'the course whose bank the assignment uses (default: as for build)')
    .option('--out <file>', 'write the CSV here, and not to standard output')
    .option('--feedback <dir>', "write each student's feedback into this folder")
    .option('--json', 'print every mark and problem as JSON, in place of the CSV')
    .action(async (assignment: string, submissions: string[], options: GradeOptions) => {
      const { grade } = await import('./grade.ts');
      await grade(assignment, submissions, options);
    });
}

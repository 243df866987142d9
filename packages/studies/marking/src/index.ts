export { adapted } from './adapters.js';
export { ASPECTS, type Aspect } from './aspects.js';
export { asExercise, entriesOf, parseExercise, underExercise, type Exercise } from './exercise.js';
export { FEEDBACK_START, feedbackNames, isUntouchedFeedback, MOST_PRINTED, sealFeedback } from './feedback-files.js';
export { noFindings, type Failure, type Findings, type Peak } from './findings.js';
export { mark, markInStages } from './mark.js';
export { concludeMarks, type Mark, type Marks } from './marks.js';
export {
  describeImports,
  describeLarge,
  formatGrades,
  gradeRow,
  isUntouchedGrades,
  objectionToReplacing,
  type GradeRow,
} from './grade-table.js';
export { admitExercise, scopeOf, type MarkOptions } from './scope.js';
export { findEntry, isClutter, nameSome, type Grade, type Submission } from './students.js';
/** @public */
export { GRADE_COLUMNS } from './grade-table.js';

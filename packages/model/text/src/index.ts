export { counted, formatCount, roughly } from './counts.js';
export { formatFigure } from './figures.js';
export { escapeControls } from './escapes.js';
export { mention, rewordMentions, type Mentioned } from './mentions.js';
export { truncate } from './truncation.js';

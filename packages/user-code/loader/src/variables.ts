// esbuild gives no syntax tree, so its output is parsed once more to find the top-level variables.
import {
  parse,
  type AnyNode,
  type BlockStatement,
  type ExpressionStatement,
  type FunctionExpression,
  type Identifier,
  type Pattern,
  type Position,
} from 'acorn';
import { RECEIVER, type Bundle, type Declared } from './bundle.js';
import { applyEdits, type Edit, type Mapped } from './edits.js';
import { originsIn, type Origin, type Origins } from './places.js';
import { META } from './source.js';

interface Binding {
  readonly id: Identifier;
  readonly value?: AnyNode | null;
}

const FROM_HOST = /^(__toESM\d*\()?require\("[^"]*"\)+$/;

function namesIn(pattern: Pattern | null): Identifier[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern];
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'ObjectPattern':
      return pattern.properties.flatMap((field) => namesIn(field.type === 'Property' ? field.value : field));
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    case 'RestElement':
      return namesIn(pattern.argument);
    default:
      return [];
  }
}

function bindingsIn({ body }: BlockStatement): Binding[] {
  const bindings = body.flatMap((statement): Binding[] => {
    if (statement.type === 'FunctionDeclaration' || statement.type === 'ClassDeclaration') return [statement];
    if (statement.type !== 'VariableDeclaration') return [];
    return statement.declarations.flatMap(({ id, init }) => namesIn(id).map((name) => ({ id: name, value: init })));
  });
  return [...new Map(bindings.map((binding) => [binding.id.name, binding])).values()];
}

/** esbuild writes a CommonJS file as `var require_file = __commonJS({ "file"(exports, module) { … } })`. */
function commonJsBodyIn({ id, value }: Binding): BlockStatement[] {
  if (!id.name.startsWith('require_') || value?.type !== 'CallExpression') return [];
  const argument = value.arguments.at(0);
  const method = argument?.type === 'ObjectExpression' ? argument.properties.at(0) : undefined;
  return method?.type === 'Property' && method.value.type === 'FunctionExpression' ? [method.value.body] : [];
}

/** What the user calls a variable that esbuild may have renamed or made up, unless it holds nothing of theirs. */
function nameAsWritten(name: string, { file, text }: Origin): string | undefined {
  const source = text();
  const word = /^[\p{ID_Continue}$]*/u.exec(source)?.[0] ?? '';
  if (name.startsWith(META)) return 'import.meta';
  if (word !== '' && new RegExp(`^${word.replaceAll('$', '\\$')}\\d*$`).test(name)) return word;
  if (/^(require|init)_|_exports\d*$/.test(name)) return undefined;
  if (/\.json$/i.test(file)) return file;
  if (/_default\d*$/.test(name)) return 'default';
  if (name.startsWith('import_')) return /^(?:im|ex)port\s*([^'"]*?)\s*from/.exec(source)?.[1].replace(/\s+/g, ' ');
  return name;
}

function parseBody(code: string, origins: Origins, refuse: (reason: string) => never): BlockStatement {
  try {
    const [statement] = parse(code, { ecmaVersion: 'latest', locations: true }).body;
    return ((statement as ExpressionStatement).expression as FunctionExpression).body;
  } catch (error) {
    // esbuild lets a CommonJS file have what strict mode forbids, such as `with`.
    const { message, loc } = error as SyntaxError & { loc: Position };
    const origin = origins(loc.line, loc.column);
    return refuse(message.replace(/ \(\d+:\d+\)$/, () => (origin ? ` (at ${origin.place})` : '')));
  }
}

/** Makes each scope hand out accessors to its variables. */
export function exposeVariables(mapped: Mapped, refuse: (reason: string) => never): Mapped & Pick<Bundle, 'scopes'> {
  const { code: built, map } = mapped;
  const origins = originsIn(map);
  const top = parseBody(built, origins, refuse);
  const edits: Edit[] = [];
  const scopes = [top, ...bindingsIn(top).flatMap(commonJsBodyIn)].map((scope, index) => {
    const declared: Declared[] = [];
    const accessors: string[] = [];
    for (const { id, value } of bindingsIn(scope)) {
      if (value && FROM_HOST.test(built.slice(value.start, value.end))) continue;
      const origin = id.loc && origins(id.loc.start.line, id.loc.start.column);
      const name = origin && nameAsWritten(id.name, origin);
      if (!name) continue;
      declared.push({ name, place: origin.place });
      accessors.push(`[() => ${id.name}, function () { ${id.name} = arguments[0]; }]`);
    }
    // So that they can be set. esbuild has refused any assignment to one in the file itself.
    for (const statement of scope.body) {
      if (statement.type !== 'VariableDeclaration' || statement.kind !== 'const') continue;
      edits.push({ at: statement.start, text: 'let  ', replaces: 'const'.length });
    }
    // A CommonJS file may return early, so this goes at the end of the line that opens the scope.
    const text = ` ${RECEIVER}.scopes[${index}] = () => [${accessors.join(', ')}];`;
    edits.push({ at: built.indexOf('\n', scope.start), text });
    return declared;
  });
  return { ...applyEdits(mapped, edits), scopes };
}

import { expect, test } from 'vitest';
import { offersIn, read, refusal } from './support.js';

// Each reading is its labels joined by bars.
test.each([
  ['3\n1\n3\n2', { '--header': '1|3|2', '--no-header': '3|1|3|2' }],
  ['3,\n1,3,2', { '--header': '1|3|2', '--no-header': '3|1|3|2' }],
  ['5\n3 1 3 2', { '--header': '3|1|3|2', '--separator space --no-header': '5|3|1|3|2' }],
  ['rack\n3\n1', { '--header': '3|1', '--no-header': 'rack|3|1' }],
  ['name\nalice\nbob', { '--header': 'alice|bob', '--no-header': 'name|alice|bob' }],
  ['server\nn1\nn2', { '--header': 'n1|n2', '--no-header': 'server|n1|n2' }],
  ['a\nid\nb', { '--header': 'b', '--no-header': 'a|id|b' }],
  ['id,lab\nhost,label\nn1,3\nn2,1', { '--column label': '3|1', '--header': 'host|n1|n2' }],
  ['id,labels\n0,3\n1,1', { '--column labels': '3|1', '--column id': '0|1' }],
  ['ID;Node label\n0;3\n1;1', { "--column 'Node label'": '3|1', '--column id': '0|1' }],
  ['[{"id": 0, "nodeLabel": 3}, {"id": 1, "nodeLabel": 1}]', { '--column nodeLabel': '3|1', '--column id': '0|1' }],
  ['Labels\t3\t1\t3', { '--header': '3|1|3', '--no-header': 'Labels|3|1|3' }],
  ['ring 3 1 3', { '--header': '3|1|3', '--no-header': 'ring|3|1|3' }],
  ['Lab ring\n\nHost;Rack\nn1;3\nn2;1', { '--column Host': 'n1|n2', '--column Rack': '3|1' }],
  ['id,a,b', { '--no-header': 'id|a|b' }],
  ['My label list\n3 1 3', { '--header': '3|1|3' }],
  ['My ring, today\n3 1 3 2', { '--header': '3|1|3|2' }],
  ['labels: 3 1 3 2', { '--header': '3|1|3|2' }],
  ['1,5; 2,5', { '--separator semicolon': '1,5|2,5' }],
  ['1,5 2,5', { '--separator space': '1,5|2,5' }],
  ['1,5\n2,5', { '--separator newline': '1,5|2,5', '--separator comma': '1|5|2|5', '--column 1': '1|2' }],
  ['node 1\nnode 2', { '--separator newline': 'node 1|node 2' }],
  ['New York\nParis', { '--separator newline': 'New York|Paris', '--separator space': 'New|York|Paris' }],
  ['3 1 3\n2', { '--separator space': '3|1|3|2' }],
  ['label\n3,1,3', { '--separator comma': '3|1|3' }],
  ['3 - 1 - 2', { '--separator -': '3|1|2' }],
  ['3 > 1 > 2', { "--separator '>'": '3|1|2' }],
  ['1,000, 2,000', { '--separator comma': '1|000|2|000' }],
  ['[::1]:80,[::2]:80', { '--separator comma': '[::1]:80|[::2]:80' }],
  ['- 3\n- 1', { '--column 2': '3|1' }],
  ['3 -> 1\n1 -> 2\n2 -> 3', { '--column 1': '3|1|2' }],
  ['host,Node ID\nn1,3\nn2,1', { '--column host': 'n1|n2', "--column 'Node ID'": '3|1' }],
  [',0\n0,3\n1,1', { '--header --column 2': '3|1' }],
  ['label,label\n1,2\n3,4', { '--header --column 1': '1|3', '--header --column 2': '2|4' }],
  ['[{"name": "a"}, {"name": "b"}]', { '--column name': 'a|b' }],
  ['[[1, "a"], [2, "b"]]', { '--column 1': '1|2', '--column 2': 'a|b' }],
  ['[["label"], [3], [1]]', { '--header': '3|1', '--no-header': 'label|3|1' }],
  ['{"n": 2, "racks": [3, 1]}', { '--column racks': '3|1' }],
  ['host,label\ntext,int\na,3\nb,1', { '--label-type text': 'int|3|1' }],
  ['id,neighbours\n1,2 3\n2,1 3\n3,1 2', { '--column id': '1|2|3' }],
  ['label,host\n3,a\nNA,b', { '--label-type text': '3|NA' }],
  ['host;label\na;1,5\nb;12,5', { '--label-type text': '1,5|12,5' }],
])('%j is refused, and the options offered give each reading', (text, readings) => {
  const offers = offersIn(refusal(text));
  const offered = offers.map(({ flags, options }) => [flags, read(text, options).join('|')]);
  expect(Object.fromEntries(offered)).toMatchObject(readings);
});

test.each([
  ['1,5; 2,5', ['--separator semicolon']],
  ['1,5 2,5', ['--separator space']],
  ['node 1\nnode 2', ['--separator newline', '--column 2']],
  ['label\n3,1,3', ['--separator comma']],
  ['- 3\n- 1', ['--column 2']],
  ['30 n1\n10 n1\n20 n1', ['--separator newline', '--column 1']],
  ['Details,Values\nid,next\n1,2\n2,1', ['--header']],
  ['Lab ring\nhost;label', []],
  ['1 2\n2 1 3\n3 1\n""', []],
  ['3, 1 3, 2', []],
  ['3,1,3,…', []],
  ['{"n": 2, "leaders": [1]}', []],
  ['1 4\n2 1\n3 2\n4 3', []],
])('%j is offered no reading that is nonsense', (text, flags) => {
  expect(offersIn(refusal(text)).map((offer) => offer.flags)).toEqual(flags);
});

test('a count is not taken for the first of a column', () => {
  expect(refusal('3\n0 1 2\n1 0\n2 0', { column: '1' })).toMatch(/\n--header reads 0,1,2 /);
  expect(refusal('3\n8 3\n2 1\n5 1', { column: '1' })).toMatch(/\n--header reads 8,2,5 /);
});

test('only lists of neighbours may be ragged', () => {
  expect(refusal('8 n1\n2 n2\nMade on Monday', { column: '1' })).toMatch(/cells where the table has/);
});

const matrix = (n) => Array.from({ length: n }, (_, i) => Array.from({ length: n }, (_, j) => +(j === (i + 1) % n)));

test.each([
  ['// a ring\nstrict graph "my ring" { 1 -- 2 -- 3 -- 1 }', 'a Graphviz DOT graph'],
  ['digraph{a->b->a}', 'a Graphviz DOT graph'],
  ['```mermaid\ngraph LR\n  a --> b\n  b --> a\n```', 'a Mermaid flowchart'],
  ['graph [\n  node [\n    id 0\n  ]\n]', 'a GML graph'],
  ['<?xml version="1.0"?>\n<graphml>', 'a GraphML or GEXF graph'],
  ['<?xml version="1.0"?>\n<ring/>', 'XML'],
  ['*Vertices 2\n1 "a"\n2 "b"\n*Arcs\n1 2', 'a Pajek network'],
  ['c a ring\np edge 2 1\ne 1 2', 'a DIMACS graph'],
  ['%%MatrixMarket matrix coordinate pattern general\n2 2 1\n1 2', 'a Matrix Market matrix'],
  ['---- MODULE Ring ----\nIds == <<7, 2>>\n====', 'a TLA+ module'],
  [matrix(3).join('\n'), 'an adjacency matrix'],
  [matrix(80).join('\n'), 'an adjacency matrix'],
  [JSON.stringify(matrix(4)), 'an adjacency matrix'],
  [',a,b,c\na,0,1,0\nb,0,0,1\nc,1,0,0', 'an adjacency matrix'],
  ['id,a,b,c\na,0,1,0\nb,0,0,1\nc,1,0,0', 'an adjacency matrix'],
  ['{"nodes": [{"id": 1}, {"id": 2}], "adjacency": [[{"id": 2}], [{"id": 1}]]}', 'adjacency lists'],
  ['{"1": [2, 3], "2": [1, 3], "3": [1, 2]}', 'a map of links'],
  ['{"nodes": [1, 2, 3], "next": {"1": 3, "2": 1, "3": 2}}', 'a map of links'],
  ['4 4\n1 4\n2 1\n3 2\n4 3', 'a list of links'],
  ['[(0, 1), (0, 3), (1, 2), (2, 3)]', 'a list of links'],
  ['1: 2 4\n2: 1 3\n3: 2 4\n4: 3 1', 'lists of neighbours'],
])('%#: another kind of file is named, and no reading is offered', (text, kind) => {
  expect(refusal(text)).toContain(`starts ${kind}`);
  expect(refusal(text)).not.toContain('\n');
});

test.each([
  ['', /no labels/],
  ['#3\n#1', /only # comments/],
  ['[]', /no labels/],
  ['next|id\n-', /no labels/],
  ['{"edges": []}', /no labels/],
  ['host,label\n', /^line 1 looks like a header/],
  ['7, 007', /two spellings.*--label-type number.*--label-type text/],
  ['[1.1, 1.10]', /two spellings/],
  ['# ring\n3,,1', /^line 2 has an empty cell after 3/],
  [',3,1', /^line 1 has an empty cell/],
  ['3\t\t1', /^line 1 has an empty cell/],
  ['label\n3\n""\n1', /^line 3 has an empty cell/],
  ['host,label\n"a\nb",3\nc', /^line 4 has no label/],
  ['host,label\na,3\nb,c,1', /^line 3 has 3 cells where the table has 2 columns/],
  ['host label port\na 3 1\nb 1 2\n3 7', /^line 4 has 2 cells/],
  ['label,host\n3,a\n1,b\nMade on Monday', /^line 4 has 1 cell/],
  ['label,host\n3,a\n1,b\nTotal,2', /^line 4 .*summary/],
  ['host,label\na,x\nhost,label\nb,y', /^line 3 repeats the heading/],
  ['host,n1,n2\nlabel,3,1\nport,1,2', /^line 2 is ambiguous/],
  ['label\n3\n#N/A\n5', /^line 3 has #N\/A/],
  ['host,label\na,1.23457E+15\nb,3', /^line 2 .*rounded/],
  ['host,label\na,"1,200"\nb,300', /^line 2 .*ordered as text/],
  ['label,host\n3;a\n1;b', /^line 2 has 1 cell/],
  ['id\n3\nn/a\n5', /^line 3 .*missing value/],
  ['label\n3\n1\nMade on Monday', /^line 4 .*a note/],
  ['3 1\n"" \n', /empty cell/],
  ['id\n3\n(10)\n5', /^line 3 .*negative number/],
  ['3 -> 1 -> 03', /close the loop/],
  ['a -> b -> c -> (a)', /close the loop/],
  ['ring=3,1,3,2', /has ring= before the first number/],
  ['⟨3, 1, 3, 2⟩', /has ⟨ before the first number/],
  ['`3 1 3 2`', /has ` before the first number/],
  ['host,label\na,Room # A\nb,Room # B', /^line 2 is ambiguous: "# A" may be a comment or part of a cell/],
  ['note,label\nsee # a,3', /^line 2 is ambiguous: "# a,3" may be a comment/],
  ['label,host\n3,a\n1,b\nAverage,2', /^line 4 .*summary/],
  ['host;label\na;1.000.000\nb;200', /^line 2 .*ordered as text/],
  ['c(3L, 1L, 10L)', /3L, which is no number here/],
  ['c(3, NA)', /no label for process 1/],
  ['{"id": "lab", "labels": "3,1,3"}', /under labels or under id/],
  ['label\nint\n3\n1', /^line 2 has int, which looks like a type or a unit/],
  ['host,label\n<chr>,<dbl>\na,3\nb,1', /^line 2 has <dbl>, .*a type or a unit/],
  ['id;port\n[-];[-]\n3;80\n1;81', /^line 2 .*a type or a unit/],
  ['label\nstring\nalice\nbob', /^line 2 .*a type or a unit/],
  ['3,NA,2', /has NA, which looks like a missing value: quote it/],
  ['3 -> null -> 2', /missing value/],
  ['4\n3 1 NaN 2', /^line 2 .*missing value/],
  ['<<7, 2', /opens a bracket/],
  ['/\\ id = <<7, 2, 9>>', /does not look like a label/],
  ['<7,2>', /does not look like a label/],
  ['3 <- 1 <- 2', /<-/],
  ['3,1,3,…', /…, which does not look like a label/],
  ['3, 1, 3, 2.', /2\., which does not look like a label/],
  ['3, 1 3, 2', /"1 3" may be one label or several/],
  ['3,1,2]', /2\], which does not look like a label/],
  ['"3,1,3,2"', /remove its quotes/],
  ['3\n"1\n2', /^line 2 opens a quote/],
  ['"a"b,c', /^line 1 has text after a closing quote/],
  ['[3,\n1', /^line 1 opens a bracket/],
  ['[3,\n,1]', /^line 2 has "," where a label should be/],
  ['[3,\nnull]', /^line 2 has no label for process 1/],
  ['[3, ""]', /no label for process 1/],
  ['[3, [1]]', /a list or an object where one value should be/],
  ['[1e21, 3]', /exponent/],
  ['[3. 10.]', /no number here/],
  ['[1,5; 2,5]', /mixes separators/],
  ['[3 -> 1]', /->/],
  ['[3, 1] 2', /outside the brackets/],
  ['[3, 1]\n[2, 5]', /2 columns/],
  ['["a\\q"]', /bad escape/],
  ['[{"id": 1, "label": "x"},\n{"id": 2}]', /^line 2 has no label for process 1/],
  ['[{"id": 1},\n{"id": 2, "label": "x"}]', /^line 1 has no label for process 0/],
  ['[{"label": 1, "label": 2}]', /more than one label/],
  ['['.repeat(70), /too many brackets/],
])('%j is refused with its cause', (text, cause) => expect(refusal(text)).toMatch(cause));

test.each([
  ['host,label\na,3', { column: 'rack' }, /host,label: no column is named rack/],
  ['host,label\na,3', { column: '3' }, /2 columns, so there is no column 3/],
  ['host,rack\na,3\nb,1', { column: '2' }, /--header reads 3,1 /],
  ['host,rack\na,3\nb,1', { separator: ',' }, /--column rack reads 3,1 /],
  ['host,rack\na,3\nb,c', { header: true }, /--column rack reads 3,c /],
  ['[3, 1]', { column: 'id' }, /no column id/],
  ['3,1', { separator: 'commas' }, /--separator takes one character/],
])('%j with %j is refused', (text, options, cause) => expect(refusal(text, options)).toMatch(cause));

test.each([
  ['Latin-1', Buffer.from('label\nZoe\nZoé\n', 'latin1'), /^line 3 .*Latin-1.*UTF-8/],
  ['UTF-16 with no mark', Buffer.from('3,1,2', 'utf16le'), /UTF-16 with no byte-order mark/],
  ['a workbook', Buffer.from('PK\x03\x04\x14\0'), /\.xlsx.*CSV/],
  ['gzip', Uint8Array.of(0x1f, 0x8b, 8, 0), /gzip/],
  ['rich text', Buffer.from('{\\rtf1 3,1}'), /RTF/],
])('%s is refused by name', (_, bytes, cause) => expect(refusal(bytes)).toMatch(cause));

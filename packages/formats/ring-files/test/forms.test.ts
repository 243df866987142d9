import { parseRing } from '@ringleader/ring-files';
import { describe, expect, test } from 'vitest';
import { read } from './support.js';

const RING = ['3', '1', '3', '2'];

describe.each(
  Object.entries({
    rows: [
      '3,1,3,2',
      '3 1  3 2',
      '3; 1; 3; 2;',
      '3\t1\t3\t2',
      '3,\t1 ,3,  2,,,',
      '| 3 | 1 | 3 | 2 |',
      '３，１，３，２',
      '```\n3,1,3,2\n```',
      '3\u00a01\u202f3\u00a02',
      '\ufeff3,\u200b1,3\u200e,2',
      '"3", "1", "3", "2"',
      "'3' '1' '3' '2'",
      '“3”, “1”, ‘3’, ‘2’',
      '3 -> 1->3 --> 2',
      '3 → 1 ⇒ 3 => 2',
      '3–>1 —> 3 –> 2',
      '\u20663\u2069,1,3\u00ad,2',
      'sep=:\n3:1:3:2',
      '3,1,3,2 # two homonyms; k is 2',
    ],
    'wrapped rows': ['3, 1,\n3, 2', '3,1,3,\n2', '3 -> 1 ->\n3 -> 2', '3 -> 1\n  -> 3 -> 2'],
    counts: ['4\n3 1 3 2', '4\n3,1,3,2\n', '4;;;\n3;1;3;2', '4;\n3;1;3;2;', '4\n3 1\n3 2'],
    columns: [
      'label\n3\n1\n3\n2',
      'Lab ring\n\nID\n3\n1\n3\n2',
      'ring\nuid\n3\n1\n3\n2',
      'Label\n-----\n    3\n    1\n    3\n    2',
      '# it\'s a ring, "mine\r\n\r\nlabel\r\n3\r\n  # half way\r\n1 # the least\r\n3\r\n2\r\n\r\n',
      'label\n─────\n3\n1\n3\n2',
      'label\r3\r1\r3\r2\r',
      'label,\n3,\n1,\n3,\n2,\n,\n',
    ],
    tables: [
      'uid,id,label\n9,8,3\n9,8,1\n9,8,3\n9,8,2',
      'UID;Id\n9;3\n9;1\n9;3\n9;2\n;\n;',
      'The label of each host\nExported, today\n\nhost,label,port\na,3,1\nb,1,2\nc,3,3\nd,2,4',
      '"sep=;"\nnote;label\na,b;3\nc;1\nd;3\ne;2',
      ',label\n0,3\n1,1\n2,3\n3,2',
      '"","label"\n"1",3\n"2",1\n"3",3\n"4",2',
      '"host" "label"\n"1" "a" 3\n"2" "b" 1\n"3" "c" 3\n"4" "d" 2',
      '  host  label\n0    a      3\n1    b      1\n2    c      3\n3    d      2',
      'host  label\na     3\nb     1\nc     3\nd     2',
      '#,label\n1,3\n2,1\n3,3\n4,2',
      'note,label\n"two\n# lines, ""quoted""",3\nit\'s,1\n5" disk,3\n,2',
      'host,label\na,3 # first\nb,"1" # least\nc,3\nd,2',
      'label,note\n3,a # first\n1,b\n3,c\n2,d',
      '|host|label|\n|-|-|\n|a|3|\n|b|1|\n|c|3|\n|d|2|',
      '+-------+\n| label |\n+-------+\n| 3 |\n| 1 |\n| 3 |\n| 2 |\n+-------+',
      'label,note\n3\n1,least\n3\n2',
      'host\tlabel\n\t3\nb c\t1\n\t3\nd\t2',
      '| host | label |\n|---|--:|\n| a | 3 |\n| b | 1 |\n| c | 3 |\n| d | 2 |',
    ],
    brackets: [
      '[3, 1, 3, 2]',
      '[\n  3,\n  1, // least\n  3, # again\n  2,\n]',
      '// a ring\n/* of four */\n[3, 1, 3, 2]',
      '[3 1\n 3 2]',
      '[3; 1; 3; 2]',
      '```json\n[3, 1, 3, 2]\n```',
      '(3, 1, 3, 2)',
      '{3, 1, 3, 2}',
      "['3', '1', \"3\", '2']",
      'ring = [3, 1, 3, 2];',
      'ring <- c(3, 1, 3, 2)',
      '<<3, 1, 3, 2>>',
      '\\* the ids\n<< "3", "1",\n   "3", "2" >>',
      'Ring == <<3,1,3,2>>',
      'array([3, 1, 3, 2])',
      '[[3, 1, 3, 2]]',
      '[(3,), (1,), (3,), (2,)]',
      '[{"id": 0, "Label": 3}, {"id": 1, "Label": 1}, {"Label": "3"}, {"Label": 2, "up": [true, null]}]',
      "[{'uid': 3}, {'uid': 1}, {uid: 3}, {uid:2}]",
      '{"id": 3}\n{"id": 1}\n\n{"id": 3}\n{"id": 2}\n',
      '{"n": 4, "labels": ["3", "1", "3", "2"], "leaders": [1]}',
      '{"ok": false, "rings": 9, "counterexample": {"labels": ["3", "1", "3", "2"]}}',
      '{"id": "lab", "nodes": [{"id": 3}, {"id": 1}, {"id": 3}, {"id": 2}]}',
      '{"nodes": ["a", "b", "c", "d"], "label": [3, 1, 3, 2]}',
      '{"label": {"0": 3, "1": 1, "2": 3, "3": 2}}',
    ],
  }),
)('%s', (_, texts) => {
  test.each(texts)('%j', (text) => {
    expect(read(text)).toEqual(RING);
    expect(read(`# saved on Windows\n\n${text}\n\n`.replace(/\r?\n/g, '\r\n'))).toEqual(RING);
  });
});

test.each([
  ['5', ['5']],
  ['5\n1\n5\n2', ['5', '1', '5', '2']],
  ['alice\nbob\nalice', ['alice', 'bob', 'alice']],
  ['3,"NA",2', ['3', 'NA', '2']],
  ['EU,NA,SA', ['EU', 'NA', 'SA']],
  ['label\nint\nfloat', ['int', 'float']],
  ['a,next,b', ['a', 'next', 'b']],
  ['0,1,1,\n1,0,1,\n1,1,0', [...'011101110']],
  ['[007, 1.50, +2]', ['007', '1.50', '+2']],
  ['[{"id": 1.50}, {"id": -0}]', ['1.50', '-0']],
  ['X,1,2,3', ['X', '1', '2', '3']],
  ['id,labelled\n3,yes\n1,no', ['3', '1']],
  ['host,label\na,Room # 4\nb,"Room # B"', ['Room # 4', 'Room # B']],
  ['node 1, node 2', ['node 1', 'node 2']],
  ['label\nnode 1\nRoom # 4', ['node 1', 'Room # 4']],
  ['"a, b" "c""d"', ['a, b', 'c"d']],
  ["'t Hooft,O'Neil", ["'t Hooft", "O'Neil"]],
  ['−3, –1.5, +2, a–b', ['-3', '-1.5', '+2', 'a–b']],
  ['1e3,NaN,0x10,10.0.0.1:80,fe80::', ['1e3', 'NaN', '0x10', '10.0.0.1:80', 'fe80::']],
  ['Zoe\u0301,Zoé', ['Zoé', 'Zoé']],
  ['host;label\na;1,5\nb;2,5', ['1,5', '2,5']],
  [String.raw`["a\"b", 'c\'d"', "\u00e9\\", '\xe8']`, ['a"b', 'c\'d"', 'é\\', 'è']],
])('%j keeps its labels whole', (text, labels) => expect(read(text)).toEqual(labels));

test('numbers in JSON are exact at any size', () => {
  const big = '9'.repeat(40);
  expect(parseRing(`[{"id": ${big}2}, {"id": ${big}1.5}, {"id": ${big}1}]`).ranks).toEqual([2, 1, 0]);
});

test.each([
  ['host,Rack\na,3\nb,1', { column: 'RACK' }, ['3', '1']],
  ['Title\nlabel,rack\na,3\nb,1', { column: '2' }, ['3', '1']],
  [';\nhost;rack\na;3\nb;1', { header: true, column: '2' }, ['3', '1']],
  ['rack\n3\n1', { column: 'rack' }, ['3', '1']],
  [',0\n0,3\n1,1', { column: '0' }, ['3', '1']],
  ['   label\n0  3\n1  1', { column: '2' }, ['3', '1']],
  ['[{"label": "a", "rack": 3}, {"label": "b", "rack": 1}]', { column: 'Rack' }, ['3', '1']],
  ['{"nodes": [{"rack": 3}, {"rack": 1}]}', { column: 'rack' }, ['3', '1']],
  ['label\n3\n1', { header: true }, ['3', '1']],
  ['label\n3\n1', { header: false }, ['label', '3', '1']],
  ['3*1', { separator: '*' }, ['3', '1']],
  ['a b\tc', { separator: '\\t' }, ['a b', 'c']],
  ['1,5; 2,5', { separator: ';' }, ['1,5', '2,5']],
  ['1,5; 2,5', { separator: 'Semicolon' }, ['1,5', '2,5']],
  ['[3, 1]', { separator: ',' }, ['3', '1']],
  ['7,007', { labelType: 'number' }, ['7', '7']],
  ['7,007', { labelType: 'text' }, ['7', '007']],
])('%j with %j', (text, options, labels) => expect(read(text, options)).toEqual(labels));

test('UTF-8 and UTF-16 in either byte order read alike', () => {
  const text = '\ufeffZoé,😀\r\n';
  for (const bytes of [Buffer.from(text), Buffer.from(text, 'utf16le'), Buffer.from(text, 'utf16le').swap16()]) {
    expect(read(bytes)).toEqual(['Zoé', '😀']);
  }
});

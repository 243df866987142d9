import { parseRing } from '@ringleader/ring-files';
import { describe, expect, test } from 'vitest';
import { read, refusal } from './support.js';

describe.each(
  Object.entries({
    row: (labels) => labels.join(','),
    spaces: (labels) => labels.join(' '),
    arrows: (labels) => labels.join(' -> '),
    column: (labels) => labels.join('\n'),
    table: (labels) => `host;label\n${labels.map((label) => `a;${label}`).join('\n')}`,
    list: (labels) => `[${labels.join(', ')}]`,
    records: (labels) => labels.map((label) => `{"label": ${label}}`).join('\n'),
  }),
)('an exponent in the form %s', (_, write) => {
  test.each([
    ['1e+05', '100000'],
    ['1.0E7', '10000000'],
    ['1.e+02', '100'],
    ['-2.50e-03', '-0.0025'],
    ['0.000000000000000000e+20', '0'],
    ['9.9e+10', '99000000000'],
    ['1.00000000000e+11', '100000000000'],
    ['9.007199254740993e+15', '9007199254740993'],
  ])('%s is %s', (written, plain) => {
    expect(parseRing(write(['7', written, '200000']))).toEqual(parseRing(`7,${plain},200000`));
  });

  test.each([
    ['1e5', /1e5, which is ambiguous/],
    ['1e+11', /rounded/],
    ['1.23457E+15', /rounded/],
    ['1e+999999999', /rounded/],
    ['1e-999999999', /over 1024 characters/],
  ])('%s is refused, unless labels are text', (written, cause) => {
    const text = write(['7', written, '20']);
    expect(refusal(text)).toMatch(cause);
    expect(read(text, { labelType: 'text' })).toEqual(['7', written, '20']);
  });
});

test.each([
  ['1e+05,100000', {}, ['100000', '100000']],
  ['id,next\n1e+05,2\n3,100000\n2,3', {}, ['100000', '2', '3']],
  ['a3f,1e5,ffe', {}, ['a3f', '1e5', 'ffe']],
  ['["1e5", 3]', {}, ['1e5', '3']],
  ['host,label\n"#1",3\nb,10', {}, ['3', '10']],
  ['host,label\n# 1,3\n#note\n#a,b,c\nb,10', {}, ['10']],
  ['#made,today\nhost,label\nb,10', {}, ['10']],
  ['host,label\n"a\n#1,3",4\nb,10', {}, ['4', '10']],
  ['label\n#3\n10', {}, ['10']],
  ['host,label\na,3\n"total",1', {}, ['3', '1']],
  ['0\n1\n2', {}, ['0', '1', '2']],
  ['0\n3\n1\n2', {}, ['0', '3', '1', '2']],
  ['0\n7\n0\n2', {}, ['0', '7', '0', '2']],
  ['0\n7\n2', { header: true }, ['7', '2']],
  ['0\nb\na', { header: false }, ['0', 'b', 'a']],
])('%j with %j is %j', (text, options, labels) => expect(read(text, options)).toEqual(labels));

test.each([
  ['host,label\na,3\nb,1\nTotal,4', {}, /^line 4 has Total, .*summary/],
  ['"100,002",1e+05,7', {}, /ordered as text/],
  ['1e5,2e5', {}, /ambiguous/],
  ['"1e+05,3"', {}, /remove its quotes/],
  ['host;label\na;1,23457E+15\nb;3', {}, /rounded/],
  ['host,label\nb,10\n#1,3', {}, /^line 3 .*a row or a comment/],
  ['host,label\n#1,3\n#2,4', {}, /^line 2 .*a row or a comment/],
  ['host\tlabel\nb\t10\n#1\t3', {}, /^line 3 .*a row or a comment/],
  ['host label\nb 10\nc 2\n#1 3', {}, /^line 4 .*a row or a comment/],
  ['label,host,note\n#1,a\nb,c,d', {}, /^line 2 .*a row or a comment/],
  ['#1,3\nb,10\nc,2', { column: '2' }, /^line 1 .*a row or a comment/],
  ['label\nRoom # A\nRoom # B', {}, /^line 2 .*a comment or part of a cell/],
  ['0\nb\na', {}, /pandas.*\n--header reads b,a .*--no-header reads 0,b,a/],
])('%j with %j is refused', (text, options, cause) => expect(refusal(text, options)).toMatch(cause));

import { expect, test } from '@jest/globals';
import { zipSync } from 'fflate';
import writeExcelFile from 'write-excel-file/node';
import { readRegister } from './register.ts';

const NAMES = ['Inés Peña', "Tom D'Arcy", 'Inés Peña'];
const ONE_COLUMN = '"Peña, Inés",71\r\n"D\'Arcy, Tom",72\r\n"Peña, Inés",73\r\n';
const TWO_COLUMNS = [['Peña', 'Inés'], ["D'Arcy", 'Tom'], [], ['Peña', 'Inés']];
const joined = (between) => TWO_COLUMNS.map((row) => row.join(between)).join('\r\n');
const read = (file) => readRegister(Buffer.from(file));

test.each(
  Object.entries({
    'a pasted list': NAMES.join(' \n\n'),
    'a numbered list': NAMES.map((name, index) => `${index + 1}. ${name}`).join('\r'),
    'pasted cells with numbers': NAMES.map((name, index) => `${index + 1}\t${name}`).join('\n'),
    'surnames first, with no header': joined(', '),
    'surnames first, in one column': `Name\n${joined(', ')}`,
    'decomposed accents': NAMES.join('\n').normalize('NFD'),
    'other columns and a total': `Pupil,ID\r\n${ONE_COLUMN}Total,3`,
    'Windows-1252': Buffer.from(`Student,ID\r\n${ONE_COLUMN}`, 'latin1'),
    'UTF-16 with tabs': Buffer.from(`\uFEFFLast name\tFirst name\r\n${joined('\t')}`, 'utf16le'),
    'a title and semicolons': `\uFEFFsep=;\nPupils;\n;\nSurname;Forename\n${joined(';')}`,
    'a column with no heading': `Surname;Forename\n${joined(';')};new`,
    'Spanish headings': `APELLIDOS,Nombre\n${joined(',')}`,
    'a Spanish single column': `Apellidos y nombre,NIA\n${ONE_COLUMN}`,
  }),
)('reads %s', async (_, file) => {
  expect(await read(file)).toEqual(NAMES);
});

test('reads an .xlsx, two surnames and any script', async () => {
  const sheet = [
    ['Year 8'],
    ['Surname', 'Forename', 'Age'],
    ...TWO_COLUMNS.map((row) => (row[0] ? [...row, 13] : [null])),
  ];
  expect(await read(await writeExcelFile(sheet).toBuffer())).toEqual(NAMES);
  expect(await read('Primer apellido;Segundo apellido;Nombre\nGil;Paz;Ana')).toEqual([
    'Ana Gil Paz',
  ]);
  expect(await read('Last name\nGil')).toEqual(['Gil']);
  expect(await read('王芳\nलक्ष्मी राव\nعلی‌رضا')).toEqual(['王芳', 'लक्ष्मी राव', 'علی‌رضا']);
});

test.each([
  ['register_empty', undefined, 'Name\n\n'],
  ['register_no_header', 2, '\nAna\tGil'],
  ['register_two_names', 1, 'Name,Student\nAna,Eva'],
  ['register_columns', 2, 'Name,ID\nGil, Ana,7'],
  ['register_columns', 3, 'Name\nAna\n"Eva\nTom'],
  ['register_no_name', 3, 'Name,ID\nAna,1\n,2'],
  ['register_not_name', 1, 'Class 8B\nAna'],
  ['register_not_name', 1, 'Ana, Eva, Tom'],
  ['register_not_name', 2, 'Name\nana@example.org'],
  ['too_many_pupils', undefined, 'Ana\n'.repeat(201)],
  ['register_unreadable', undefined, Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0, 0])],
  ['register_unreadable', undefined, zipSync({ 'big.xml': new Uint8Array(5_000_000) })],
])('refuses with %s at row %s', async (code, row, file) => {
  const { refusal } = await read(file).catch((error) => error);
  expect([refusal.code, refusal.details?.row]).toEqual([code, row]);
});

import { keepSqlitePrebuild } from './sqlite-prebuild.ts';

const [folder] = process.argv.slice(2);
if (folder === undefined) throw new Error('Name the folder to keep the binary in.');
keepSqlitePrebuild(folder);

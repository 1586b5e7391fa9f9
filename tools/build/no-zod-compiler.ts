import type { Plugin } from 'vite';

const COMPILER = /\/node_modules\/zod\/v4\/core\/compile\.js$/;
const FIRST_LINE = 'export function compile(schema, options) {';

/**
 * Makes `z.compile` hand its schema back as it is, so that the bundler drops the compiler. It only
 * speeds parsing up, and a page parses too little to repay the download.
 */
export function noZodCompiler(): Plugin {
  return {
    name: 'no-zod-compiler',
    apply: 'build',
    transform: {
      filter: { id: COMPILER },
      handler(code): string {
        if (!code.includes(FIRST_LINE)) this.error(`zod no longer has "${FIRST_LINE}".`);
        const unused = code.replace(FIRST_LINE, 'function unused(schema, options) {');
        return `${unused}\nexport const compile = (schema) => schema;`;
      },
    },
  };
}

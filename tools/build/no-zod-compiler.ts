import type { Plugin } from 'vite';

const COMPILER = /\/node_modules\/zod\/v4\/core\/compile\.js$/;
const CORE = /\/node_modules\/zod\/v4\/core\/core\.js$/;
const FIRST_LINE = 'export function compile(schema, options) {';

/**
 * Makes `z.compile` hand its schema back as it is, so that the bundler drops the compiler. It only
 * speeds parsing up, and a page parses too little to repay the download. It also turns off zod's
 * probe for `new Function`, which the content security policy forbids, before any shape is made.
 */
export function noZodCompiler(): Plugin {
  return {
    name: 'no-zod-compiler',
    apply: 'build',
    transform: {
      filter: { id: [COMPILER, CORE] },
      handler(code, id): string {
        if (CORE.test(id)) return `${code}\nglobalConfig.jitless = true;`;
        if (!code.includes(FIRST_LINE)) this.error(`zod no longer has "${FIRST_LINE}".`);
        const unused = code.replace(FIRST_LINE, 'function unused(schema, options) {');
        return `${unused}\nexport const compile = (schema) => schema;`;
      },
    },
  };
}

// An old Node must get as far as the message, so this file keeps to old syntax and imports nothing.

const OLDEST = { major: 20, minor: 19 };

/**
 * @param {string} version such as `20.19.0`
 * @param {string} [what] the thing that needs Node
 * @param {{ major: number, minor: number }} [oldest]
 * @returns {string | undefined} why this version of Node won't do, if it won't
 */
export function nodeProblem(version, what = 'ArcadeHub', oldest = OLDEST) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  if (major > oldest.major || (major === oldest.major && minor >= oldest.minor)) return undefined;
  return `${what} needs Node ${oldest.major}.${oldest.minor} or later, and this is ${version}. Get a newer one from https://nodejs.org.`;
}

/**
 * Runs the body of an npm script on a Node that is new enough. A failure is printed with no stack.
 * @param {() => Promise<void>} body imports what it needs only when it is called
 * @returns {void}
 */
export function command(body) {
  const problem = nodeProblem(process.versions.node);
  const done = problem ? Promise.reject(new Error(problem)) : body();
  done.catch((/** @type {unknown} */ error) => {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  });
}

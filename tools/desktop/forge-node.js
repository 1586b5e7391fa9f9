import { nodeProblem } from '../setup/command.js';

/**
 * @param {string} version such as `22.13.0`
 * @returns {string | undefined} why Electron Forge won't run on this version of Node, if it won't
 */
export function forgeNodeProblem(version) {
  return nodeProblem(version, 'The desktop build', { major: 22, minor: 13 });
}

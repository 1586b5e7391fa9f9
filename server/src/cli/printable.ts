/** Text from a file must not steer the terminal. */
export function printable(line: string): string {
  return line.normalize().replace(/\p{Cc}/gu, '\uFFFD');
}

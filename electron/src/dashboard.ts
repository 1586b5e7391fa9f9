import { adminSignInShape } from '#shared/protocol/admin';

const TIMEOUT_MS = 10_000;

/** Signs in, so that the browser is handed a JWT that expires, and never the token. */
export async function dashboardAddress(adminUrl: string, token: string): Promise<string> {
  const response = await fetch(`${adminUrl}/admin/sign-in`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ token }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (!response.ok) throw new Error(`The dashboard refused the sign-in (${response.status}).`);
  const { jwt } = adminSignInShape.parse(await response.json());
  return `${adminUrl}/admin#jwt=${encodeURIComponent(jwt)}`;
}

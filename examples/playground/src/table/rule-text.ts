import type { AnyKit } from '../games/kit';

/** A rule's paragraph from its game's manual. */
export async function ruleText(kit: AnyKit, rule: string): Promise<string | undefined> {
  const { default: manual } = await kit.manual();
  const start = `- **${rule}**`;
  const line = manual.split('\n').find((one) => one.startsWith(start));
  return line?.slice(start.length).replace(/[*_`]/g, '').trim();
}

const MANUALS = import.meta.glob<string>('../../../../packages/*/RULES.md', { query: '?raw', import: 'default' });

/** A rule's paragraph from its game's manual, which is fetched when first needed. */
export async function ruleText(game: string, rule: string): Promise<string | undefined> {
  const manual = await MANUALS[`../../../../packages/${game}/RULES.md`]?.();
  const start = `- **${rule}**`;
  const line = manual?.split('\n').find((one) => one.startsWith(start));
  return line?.slice(start.length).replace(/[*_`]/g, '').trim();
}

import { type Markup, svg as html, THEME } from '@houserules/core/svg';
import { scaleBand, scaleLinear } from 'd3-scale';
import { type Comparison, type Difference, isFlagged } from '../comparison';
import { RULE_PREFIX } from '../measure';
import { CAVEAT, cells, failureLines, figure, FLAG_NOTE, headings, summaryLines } from './text';

const [COLOUR_A, COLOUR_B] = ['#4db5ff', '#ff9f45'];

const STYLE = `body{margin:0 auto;max-width:60rem;padding:1.5rem;background:${THEME.background};color:${THEME.text};font:15px/1.5 system-ui,sans-serif}
h2{margin-top:2rem}p{margin:.2rem 0;color:${THEME.muted};overflow-wrap:anywhere}pre{white-space:pre-wrap;color:#ff9d94}
.scroll{overflow-x:auto}table{width:100%;border-collapse:collapse;font-variant-numeric:tabular-nums}
td,th{padding:.3rem .6rem;border-bottom:1px solid ${THEME.line};text-align:right;white-space:nowrap}td:first-child,th:first-child{text-align:left}
.flagged{color:${THEME.accent};font-weight:600}svg{vertical-align:middle;max-width:100%;font-size:12px;fill:${THEME.muted}}td svg{max-width:none}`;

function winChart({ conditions, metrics }: Comparison): Markup {
  const rates = metrics.filter(({ name }) => name.startsWith('win rate'));
  const x = scaleBand(
    rates.map(({ name }) => name),
    [50, 890],
  ).padding(0.3);
  const y = scaleLinear([0, Math.max(0.05, ...rates.flatMap(({ a, b }) => [a ?? 0, b ?? 0]))], [210, 20]).nice();
  const grid = y
    .ticks(5)
    .map(
      (tick) =>
        html`<path d="M50 ${y(tick)}H890" stroke="${THEME.line}" /><text x="44" y="${y(tick) + 4}" text-anchor="end"
            >${tick * 100}%</text
          >`,
    );
  const bars = rates.map(({ name, a, b }) => {
    const sides = conditions.b
      ? [
          { rate: a, colour: COLOUR_A },
          { rate: b, colour: COLOUR_B },
        ]
      : [{ rate: b, colour: COLOUR_A }];
    const [left, width] = [x(name) ?? 0, x.bandwidth() / sides.length];
    const columns = sides.map(
      ({ rate, colour }, side) =>
        html`<rect
          x="${left + side * width}"
          y="${y(rate ?? 0)}"
          width="${width - 2}"
          height="${y(0) - y(rate ?? 0)}"
          fill="${colour}"
          ><title>${figure(name, rate)}</title></rect
        >`,
    );
    return html`${columns}<text x="${left + x.bandwidth() / 2}" y="230" text-anchor="middle"
        >${name.replace('win rate, ', '')}</text
      >`;
  });
  const legend = conditions.b && html`<p><b style="color:${COLOUR_A}">■ A</b> <b style="color:${COLOUR_B}">■ B</b></p>`;
  return html`${legend}<svg viewBox="0 0 900 240" role="img" aria-label="Win rate by seat">${grid}${bars}</svg>`;
}

/** An interval, on a scale of its own that has 0 in the middle. */
function intervalChart({ difference, low, high }: Difference, flagged: boolean): Markup | undefined {
  if (difference === null || low === null || high === null) return undefined;
  const reach = Math.max(-low, high) || 1;
  const x = scaleLinear([-reach, reach], [6, 194]);
  const colour = flagged ? THEME.accent : THEME.muted;
  return html`<svg width="200" height="18" aria-hidden="true">
    <path d="M100 0v18" stroke="${THEME.text}" />
    <path d="M${x(low)} 9H${x(high)}" stroke="${colour}" stroke-width="3" />
    <circle cx="${x(difference)}" cy="9" r="4.5" fill="${colour}" />
  </svg>`;
}

function table(result: Comparison, metrics: Difference[]): Markup {
  const rows = metrics.map((metric) => {
    const flagged = result.conditions.b !== null && isFlagged(metric);
    return html`<tr class="${flagged && 'flagged'}">
      ${cells(result, metric).map((cell) => html`<td>${cell}</td>`)}
      <td>${intervalChart(metric, flagged)}</td>
    </tr>`;
  });
  return html`<div class="scroll">
    <table>
      <tr>
        ${headings(result).map((heading) => html`<th>${heading}</th>`)}
        <th></th>
      </tr>
      ${rows}
    </table>
  </div>`;
}

/** One page with no scripts, fonts or pictures from elsewhere. */
export function htmlReport(result: Comparison): string {
  const [title, ...facts] = summaryLines(result);
  const isRule = ({ name }: Difference): boolean => name.startsWith(RULE_PREFIX);
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width,initial-scale=1" />
        <title>${title}</title>
        <style>
          ${{ markup: STYLE }}
        </style>
      </head>
      <body>
        <h1>Houserules lab</h1>
        ${[title, ...facts, CAVEAT].map((line) => html`<p>${line}</p>`)}
        ${failureLines(result).map((line) => html`<pre>${line}</pre>`)}
        <h2>Win rate by seat</h2>
        ${winChart(result)}
        <h2>The shape of a game</h2>
        ${result.conditions.b && html`<p>In yellow: ${FLAG_NOTE}</p>`}${table(
          result,
          result.metrics.filter((metric) => !isRule(metric)),
        )}
        <h2>How often each rule fired in a game</h2>
        ${table(result, result.metrics.filter(isRule))}
      </body>
    </html> `.markup;
}

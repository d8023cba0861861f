/** Tells the report's files from a user's of the same names, so that only the former are ever replaced or removed. */

/** A comment in Markdown and in SVG alike. Later releases must still know it. */
const MARK = "<!-- Written by fieldsmith report, which replaces this file. -->\n";

const PAGE_OPENING = new RegExp(
  String.raw`^# Fieldsmith report\n\n(${[
    String.raw`The checker certified \d+ kernels? for \d+ functions? again for this report\.`,
    String.raw`\*\*The checker refused \d+ of \d+ kernels? for \d+ functions?\.\*\*`,
    String.raw`There is no machine code yet\.`,
  ].join(
    "|",
  )})\n\n(\| CPU \| Processor \| Clock \| Races \||Nothing has been timed: \x60fieldsmith retune\x60 does that\.\n)`,
);

const pictureOpening = (title: string): RegExp =>
  new RegExp(
    String.raw`^<svg xmlns="http://www\.w3\.org/2000/svg" role="img" width="840" height="(\d+)" viewBox="0 0 840 \1" ` +
      String.raw`fill="#1f2328" font-family="Helvetica, Arial, sans-serif" font-size="12">\n<title>${title}</title>\n`,
  );

/** Each name that a report uses, and how release 0.2.0, which made no mark, opened that file. */
const KINDS: readonly (readonly [name: RegExp, unmarked: RegExp])[] = [
  [/^(report|summary)\.md$/, PAGE_OPENING],
  [/^speedup\.svg$/, pictureOpening("How many times as fast as compiled C")],
  [/^convergence-[1-9]\d*\.svg$/, pictureOpening("The best score so far in each search")],
];

export const marked = (text: string): string => MARK + text;

/** Whether `report` wrote this file. `name` has no folder. */
export function isReportFile(name: string, text: string): boolean {
  // Git may have changed the line ends of a committed report.
  const lines = text.replaceAll("\r\n", "\n");
  return KINDS.some(([kind, unmarked]) => kind.test(name) && (lines.startsWith(MARK) || unmarked.test(lines)));
}

const [WIDTH, LEFT, RIGHT, TOP, ROW] = [720, 110, 690, 78, 34];
const [ROLL, BANK] = ["#f0b45a", "#2d7a57"];

const text = (x, y, words, more = "") => `<text x="${x}" y="${y}" ${more}>${words}</text>`;
const box = (x, y, width, height, fill) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"/>`;

/** A bar for each number of dice left, in one colour up to the turn points from which to bank, and another after. */
export function bankingChart(title, thresholds, most = 1400) {
  const x = (points) => Math.round(LEFT + ((RIGHT - LEFT) * Math.min(points, most)) / most);
  const bottom = TOP + ROW * thresholds.length;
  const bars = thresholds.flatMap((points, i) => {
    const y = TOP + ROW * i;
    const label = `bank from ${points.toLocaleString("en")}`;
    return [
      text(LEFT - 10, y + 18, i ? `${i + 1} dice left` : "1 die left", 'text-anchor="end"'),
      box(LEFT, y, x(points) - LEFT, ROW - 8, ROLL),
      box(x(points), y, RIGHT - x(points), ROW - 8, BANK),
      points < most
        ? text(x(points) + 8, y + 18, label, 'fill="#fff"')
        : text(RIGHT - 8, y + 18, `${label} →`, 'text-anchor="end"'),
    ];
  });
  const ticks = Array.from({ length: most / 200 + 1 }, (_, i) =>
    text(x(200 * i), bottom + 12, (200 * i).toLocaleString("en"), 'text-anchor="middle"'),
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + 50}" role="img" font-family="sans-serif" font-size="14" fill="#222">`,
    `<title>${title}</title>`,
    box(0, 0, WIDTH, bottom + 50, "#fff"),
    text(LEFT, 30, title, 'font-size="17" font-weight="bold"'),
    box(LEFT, 46, 14, 14, ROLL),
    text(LEFT + 20, 58, "roll on"),
    box(LEFT + 90, 46, 14, 14, BANK),
    text(LEFT + 110, 58, "bank"),
    ...bars,
    ...ticks,
    text((LEFT + RIGHT) / 2, bottom + 36, "Points in the turn so far", 'text-anchor="middle"'),
    "</svg>\n",
  ].join("\n");
}

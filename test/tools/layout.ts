/** JSON with one entry a line down to `depth`, and all that is deeper on that line. */
export function layout(value, depth, indent = "") {
  const flat = JSON.stringify(value);
  if (!depth || !value || typeof value !== "object" || flat.length < 100) return flat;
  const inner = `${indent}  `;
  const lines = Object.entries(JSON.parse(flat)).map(
    ([key, entry]) =>
      `${inner}${Array.isArray(value) ? "" : `${JSON.stringify(key)}: `}${layout(entry, depth - 1, inner)}`,
  );
  return `${flat[0]}\n${lines.join(",\n")}\n${indent}${flat.at(-1)}`;
}

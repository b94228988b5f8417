import { readdirSync, readFileSync } from "node:fs";

export const read = (path) => readFileSync(path, "utf8");
export const readJson = (path) => JSON.parse(read(path));

/** The paths of the files under a folder that end like this, sorted. */
export function filesIn(folder, ending) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(ending));
  return names.map((name) => `${folder}/${name.replaceAll("\\", "/")}`).sort();
}

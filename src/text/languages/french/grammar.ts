/** "De" and a name, elided before a vowel. A name with an H is left alone, since only some of those allow it. */
export function de(name: string): string {
  const startsWithVowel = /^([aeiouæœ]|y[\u0300-\u036F]*[b-df-hj-np-tv-z])/i.test(name.slice(0, 2).normalize("NFD"));
  return startsWithVowel ? `d’${name}` : `de ${name}`;
}

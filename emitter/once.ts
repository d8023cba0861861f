/** A large kernel takes long to print, and a header needs its text in several places. */

/** The same function, which works once for as long as it is asked about the same object under the same name. */
export function printedOnce<Subject extends object, Text>(
  print: (name: string, subject: Subject) => Text,
): (name: string, subject: Subject) => Text {
  const known = new WeakMap<Subject, { name: string; text: Text }>();
  return (name, subject) => {
    const last = known.get(subject);
    if (last?.name === name) return last.text;
    const text = print(name, subject);
    known.set(subject, { name, text });
    return text;
  };
}

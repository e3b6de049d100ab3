declare global {
  /** Each part of the page adds its English messages here, and so makes their keys known. */
  interface EnglishText {}
}

export type MessageKey = {
  [Part in keyof EnglishText]: keyof EnglishText[Part];
}[keyof EnglishText];

type Matching<K> = K extends MessageKey ? K : [Extract<MessageKey, K>] extends [never] ? never : K;

/** A message's key, or a pattern such as `good.${string}` that fits at least one. */
export type Key<K extends string> = string extends K ? never : K & Matching<K>;

/** The server words all but the last in English, and a good's name may bend with its count. */
type NotInEnglish = `${"reason" | "fault" | "why" | "finding"}.${string}` | `cards.count.${string}`;

/** Every message that the English text has, and no stray one. */
export type Translation<English> = Record<keyof English, string> & Record<NotInEnglish, string>;

/** The kinds of event that have no message `PREFIX.KIND`. */
export type WithoutLine<Kind extends string, Prefix extends string> = Kind extends unknown
  ? `${Prefix}.${Kind}` extends MessageKey
    ? never
    : Kind
  : never;

/** Fails to compile unless the union is empty, and the error names what is in it. */
export type None<Left extends never> = Left;

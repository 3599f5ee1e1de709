const FIX = /\b(?:(?:bug|hot)?fix(?:e[sd]|ing)?|bugs?)\b/i;
/** From here on, a subject tells of the commit that is undone or done again, and not of itself. */
const REVERT = /(?<=^|^\S+: |^\[[^\]]*\] ?)(?:revert(?:s|ed|ing)?|re-?apply|reland)\b|\brevert(?:s|ed)? ["'`“]/i;

/** By the subject only: a body often says "fixes #12" of a feature. */
export const isFix = (subject: string) => FIX.test(subject.slice(0, REVERT.exec(subject)?.index));

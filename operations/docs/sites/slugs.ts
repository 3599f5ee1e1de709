// The ids that site generators give to headings, with their default settings.

import { slug as githubSlug } from 'github-slugger';
import { withoutIcons } from '../markdown/ids.js';

/** A heading that repeats gets a number after `joint`. */
function numbered(slugOf: (title: string) => string, joint: string) {
  return () => {
    const counts = new Map<string, number>();
    return (title: string) => {
      const slug = slugOf(title);
      // Python-Markdown numbers an empty id from the first.
      const count = counts.get(slug) ?? Number(slug === '');
      counts.set(slug, count + 1);
      return count === 0 ? slug : slug + joint + count;
    };
  };
}

const decomposed = (title: string) => withoutIcons(title).normalize('NFKD').toLowerCase();

export const likeGithub = numbered(githubSlug, '-');

export const likePythonMarkdown = numbered(
  (title) =>
    decomposed(title)
      .replace(/[^\w\s-]/g, '')
      .trim()
      .replace(/[\s-]+/g, '-'),
  '_',
);

export const likeVitePress = numbered(
  (title) =>
    decomposed(title)
      .replace(/[\u0300-\u036f]/g, '')
      .split(/[\s!-/:-@[-`{-~“”‘’]+/)
      .filter(Boolean)
      .join('-')
      .replace(/^(?=\d)/, '_'),
  '-',
);

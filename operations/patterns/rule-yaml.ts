import { parse } from 'yaml';

export const parseRule = (text: string) => parse(text, { maxAliasCount: 10 });

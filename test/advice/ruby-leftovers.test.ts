import { expect, test } from 'vitest';
import { checkLast } from '../support/checking.js';

const inClass = (lines) => `module Blog\n  class StaticPage\n${lines.map((it) => `    ${it}\n`).join('')}  end\nend\n`;

/** Each case is a line of the class, what becomes of it, the lines that are then left over, and some that are not. */
async function expectLeftovers(cases) {
  const files = cases.flatMap(([, , left, fine], at) => [
    ...left.map((line, index) => [`left/${at}-${index}.rb`, `${line}\n`]),
    ...fine.map((line, index) => [`fine/${at}-${index}.rb`, `${line}\n`]),
  ]);
  const version = (side) => ({ 'lib/all.rb': inClass(cases.flatMap((it, at) => [it[side], `STEP = ${at}`])) });
  const { leftovers } = await checkLast([
    { write: { ...version(0), ...Object.fromEntries(files) } },
    { write: version(1) },
  ]);
  const expected = files.map(([path]) => path).filter((path) => path.startsWith('left/'));
  expect([...new Set(leftovers.map(({ path }) => path))].sort()).toEqual(expected.sort());
}

test('each kind of Ruby method leaves its callers, and no variable or like name', () =>
  expectLeftovers([
    ['def has_header?(a)', 'def headed?(a)', ['go if has_header? file'], ['@has_header = nil', 'x.has_header']],
    ['def merge_all!(a)', 'def merge!(a)', ['merge_all! a'], ['def merge_all(a)', 'merge_all != 1']],
    ['def is_ready', 'def is_ready?', ['go if x.is_ready'], ['x.is_ready?']],
    ['def base_url=(a)', 'def root=(a)', ['self.base_url = 1', 'send(:base_url=, 1)'], ['x.base_url == 1']],
    ['def self.default_port; 80 end', 'def self.port; 80 end', ['listen default_port'], ['f(default_port: 1)']],
    ['private def load_user = 1', 'private def user = 1', ['before_action :load_user'], ['load_user = 1\np load_user']],
    ['def in_source(*a)', 'def within(*a)', ['x&.in_source a'], ['def f(a, in_source: nil)\np in_source']],
    ['attr_reader :a, :page_size', 'attr_reader :a, :size', ['all.map(&:page_size)'], ['@page_size = 1']],
    ['alias_method :old_name, :a', 'alias_method :other, :a', ['old_name'], ['a.each { |old_name| p old_name }']],
  ]));

test('a Ruby name that is plain, or defined twice, leaves only the calls on its own class', () =>
  expectLeftovers([
    ['def render', 'def draw', ['@static_page.render'], ['view.render']],
    ['def self.slug(a)', 'def self.tag(a)', ['def slug(a)\n  Blog::StaticPage.slug(a)'], ['Other.slug(a)']],
    ['def safe_path', 'def path', ['static_page.safe_path'], ['attr_reader :a,\n  :safe_path', 'x.safe_path']],
    ['def to_liquid', '', [], ['def to_liquid', 'static_page.to_liquid']],
    ['def item_count; @n end', 'attr_accessor :item_count', [], ['static_page.item_count']],
    ['def item_limit=(a)', 'attr_writer :item_limit', [], ['static_page.item_limit = 1']],
  ]));

test('a Ruby method that is only written in another way leaves nothing', () =>
  expectLeftovers([
    ['attr_accessor :page_title, :a', 'attr_accessor(\n  :page_title,\n  :a\n)', [], ['x.page_title = 1']],
    ['attr_accessor :page_body', 'attr_accessor \\\n  :page_body', [], ['x.page_body = 1']],
    ['attr_accessor :page_path', 'attr_accessor(*%i[page_path b])', [], ['x.page_path = 1']],
    ['attr_accessor :page_date', 'attr_accessor(*%i[\n  page_date\n])', [], ['x.page_date = 1']],
    ['attr_accessor :page_slug', 'attr_accessor "page_slug"', [], ['x.page_slug = 1']],
    ['cattr_accessor :page_kind', 'class_attribute :page_kind', [], ['x.page_kind = 1']],
    ['def is_public?', 'attribute :is_public, :boolean', [], ['x.is_public?']],
    ['attr_accessor :page_size', 'attr_reader(\n  :page_size\n)', ['x.page_size = 1'], ['x.page_size']],
  ]));

test("a call on a Ruby def's own line is no parameter", () =>
  expectLeftovers([
    [
      'def render_page',
      'def draw_page',
      [
        'def title = render_page.upcase',
        'def a = f(1, render_page)',
        'def go(a = render_page)',
        'def go ; render_page ; end',
      ],
      ['def go(render_page)\np render_page', 'def go a = 1, *render_page\np render_page'],
    ],
  ]));

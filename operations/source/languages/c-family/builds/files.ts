export const BUILD_FILES = {
  cmake: /(^|\/)CMakeLists\.txt$|\.cmake$/,
  make: /(^|\/)(GNUm|[mM])akefile(\.(am|in|inc))?$|\.(mk|mak|am)$/,
  autoconf: /(^|\/)configure\.(ac|in)$/,
  meson: /(^|\/)meson\.build$/,
  bazel: /(^|\/)((BUILD|WORKSPACE)(\.bazel)?|MODULE\.bazel)$/,
  flags: /(^|\/)compile_flags\.txt$/,
  commands: /(^|\/)compile_commands\.json$/,
};

export const ANY_BUILD_FILE = new RegExp(
  Object.values(BUILD_FILES)
    .map(({ source }) => source)
    .join('|'),
);
